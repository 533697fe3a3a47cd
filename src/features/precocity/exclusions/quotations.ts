import type { Job } from '../../../base/job';
import { lastAtMost } from '../../../numeric/arrays';
import { PairTable } from '../../../numeric/pair-table';
import type { IndexedDocument } from '../../../store/document';
import type { Passages } from '../passages';
import { PHRASE, PhraseBatches, PhraseFilter, PhraseHeaps, type Phrases } from '../../../models/shingles/batches';

/** A phrase found in more works is common property, and is credited only to the earliest, which may have coined it. */
const MOST_HOLDERS = 20;

export type QuotedRuns = (document: IndexedDocument) => Uint32Array;
type Found = (work: number, passage: number) => void;

export const wordsIn = (runs: Uint32Array): number => runs.reduce((sum, bound, i) => sum + (i % 2 ? bound : -bound), 0);

/** A phrase is quoted if it lies within one passage and one pair of marks. Its owner is that passage, or else ~work. */
function addPhrases(
  passages: Passages,
  work: number,
  runsOf: QuotedRuns,
  quoted: boolean,
  batches: PhraseBatches,
): void {
  let passage = passages.first[work];
  for (const document of passages.works[work].documents) {
    const runs = runsOf(document);
    const forms = document.forms();
    let done = 0;
    for (; passage < passages.first[work + 1]; passage++) {
      const { document: own, start, end } = passages.piece(passage);
      if (own !== document) break;
      for (let run = Math.max(0, lastAtMost(runs, start)) & ~1; run < runs.length && runs[run] < end; run += 2) {
        const first = Math.max(start, runs[run]);
        const beyond = Math.min(end, runs[run + 1]) - PHRASE + 1;
        if (beyond <= first) continue;
        if (quoted) batches.add(forms, first, beyond, passage);
        else batches.add(forms, done, first, ~work);
        done = beyond;
      }
    }
    if (!quoted && document.info.ordered) batches.add(forms, done, forms.length - PHRASE + 1, ~work);
  }
}

/** Every occurrence of each quoted phrase that occurs twice, and of a few others. Most occur once, and are never kept. */
async function repeatedPhrases(passages: Passages, runsOf: QuotedRuns, quotedWords: number, job: Job) {
  const { works } = passages;
  const quotesAny = works.map(({ documents }) => documents.some((document) => runsOf(document).length));
  let step = 0;
  const read = async (quoted: boolean, visit: (batch: Phrases) => void) => {
    const batches = new PhraseBatches(visit);
    for (let work = 0; work < works.length; work++) {
      job.report('Looking for quotations', (1 + step + work / works.length) / 5);
      if (!quoted || quotesAny[work]) addPhrases(passages, work, runsOf, quoted, batches);
      await job.yieldOrCancel();
    }
    batches.finish();
    step++;
  };
  const [seen, repeated] = [new PhraseFilter(quotedWords), new PhraseFilter(quotedWords / 2)];
  const heaps = new PhraseHeaps(quotedWords);
  const note = (high: number, low: number) => repeated.add(high, low);
  const keep = (high: number, low: number, owner: number) => heaps.add(high, low, owner);
  const noteAndKeep = (high: number, low: number, owner: number) => {
    note(high, low);
    keep(high, low, owner);
  };
  await read(true, (batch) => seen.eachKnown(batch, note, true));
  await read(false, (batch) => seen.eachKnown(batch, noteAndKeep));
  await read(true, (batch) => repeated.eachKnown(batch, keep));
  return heaps;
}

/** Credits each quoted occurrence in a heap to the works that hold its phrase. */
function credit(triples: Phrases, workOf: Uint32Array, years: Float64Array, found: Found): void {
  const count = triples.length / 3;
  const phrases = new PairTable(count / 2);
  // A linked list for each phrase, of occurrences counted from 1.
  const [last, before] = [new Uint32Array(count), new Uint32Array(count + 1)];
  for (let at = 1; at <= count; at++) {
    const phrase = phrases.intern(triples[3 * at - 3], triples[3 * at - 2]);
    before[at] = last[phrase];
    last[phrase] = at;
  }
  const holders = new Uint32Array(years.length);
  const lastHeld = new Int32Array(years.length).fill(-1);
  for (let phrase = 0; phrase < phrases.size; phrase++) {
    let held = 0;
    for (let at = last[phrase]; at; at = before[at]) {
      const owner = triples[3 * at - 1];
      const work = owner < 0 ? ~owner : workOf[owner];
      if (lastHeld[work] !== phrase) holders[held++] = work;
      lastHeld[work] = phrase;
    }
    if (held < 2) continue;
    if (held > MOST_HOLDERS) {
      holders[0] = holders.subarray(0, held).reduce((a, b) => ((years[a] - years[b] || a - b) < 0 ? a : b));
      held = 1;
    }
    for (let at = last[phrase]; at; at = before[at]) {
      const passage = triples[3 * at - 1];
      if (passage >= 0) for (let holder = 0; holder < held; holder++) found(holders[holder], passage);
    }
  }
}

/** Reports each passage that has six words of another work in quotation marks (Appendix C), perhaps more than once. */
export async function findQuotations(passages: Passages, runsOf: QuotedRuns, job: Job, found: Found): Promise<void> {
  const { works, workOf } = passages;
  const quotedWords = works
    .flatMap(({ documents }) => documents)
    .reduce((sum, document) => sum + wordsIn(runsOf(document)), 0);
  if (!quotedWords) return;
  const heaps = await repeatedPhrases(passages, runsOf, quotedWords, job);
  const years = Float64Array.from(works, ({ year }) => year);
  for (let heap = 0; heap < heaps.count; heap++) {
    job.report('Looking for quotations', (4 + heap / heaps.count) / 5);
    credit(heaps.take(heap), workOf, years, found);
    await job.yieldOrCancel();
  }
}
