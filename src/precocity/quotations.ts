import { lastAtMost, withRoom } from '../numeric/arrays';
import { PairTable } from '../numeric/pair-table';
import { mix } from '../numeric/random';
import type { IndexedDocument } from '../store/document';
import type { Job } from '../store/job';
import type { Passages } from './passages';

const PHRASE = 6;
/** A phrase found in more works is common property, and is credited only to the earliest, which may have coined it. */
const MOST_HOLDERS = 20;
/** The phrases of a larger corpus are taken in several rounds, to bound memory. */
const PHRASES_A_ROUND = 2 ** 23;

export type QuotedRuns = (document: IndexedDocument) => Uint32Array;

const BASES = [0x9e3779b1 | 0, 0x85ebca6b | 0];
const LEAVING = BASES.map((base) => new Array<number>(PHRASE).fill(base).reduce(Math.imul));

/** Visits every run of six words by its 64-bit rolling hash. */
function eachPhrase(forms: Uint32Array, start: number, end: number, visit: (high: number, low: number) => void): void {
  let [high, low] = [0, 0];
  for (let token = start; token < end; token++) {
    high = (Math.imul(high, BASES[0]) + mix(forms[token] + 1)) | 0;
    low = (Math.imul(low, BASES[1]) + mix(~forms[token])) | 0;
    if (token - start >= PHRASE) {
      high = (high - Math.imul(LEAVING[0], mix(forms[token - PHRASE] + 1))) | 0;
      low = (low - Math.imul(LEAVING[1], mix(~forms[token - PHRASE]))) | 0;
    }
    if (token - start >= PHRASE - 1) visit(high, low);
  }
}

function eachQuotedPhrase(
  passages: Passages,
  passage: number,
  runsOf: QuotedRuns,
  visit: (high: number, low: number) => void,
) {
  const { document, start, end } = passages.piece(passage);
  const runs = runsOf(document);
  for (let run = Math.max(0, lastAtMost(runs, start)) & ~1; runs[run] < end; run += 2)
    eachPhrase(document.forms(), Math.max(start, runs[run]), Math.min(end, runs[run + 1]), visit);
}

/** Reports each passage that has six words of a work in quotation marks (Appendix C), perhaps more than once. */
export async function findQuotations(
  passages: Passages,
  runsOf: QuotedRuns,
  job: Job,
  found: (work: number, passage: number) => void,
): Promise<void> {
  const quotedWords = passages.works
    .flatMap(({ documents }) => documents)
    .reduce((sum, document) => sum + wordsIn(runsOf(document)), 0);
  const rounds = Math.ceil(quotedWords / PHRASES_A_ROUND);
  for (let round = 0; round < rounds; round++) {
    const phrases = new PairTable(quotedWords / rounds / 2);
    const inRound = (high: number) => (high >>> 8) % rounds === round;
    let [quoted, count] = [new Uint32Array(1024), 0];
    const ends = new Uint32Array(passages.count);
    for (let passage = 0; passage < passages.count; passage++) {
      eachQuotedPhrase(passages, passage, runsOf, (high, low) => {
        if (!inRound(high)) return;
        quoted = withRoom(quoted, count + 1);
        quoted[count++] = phrases.intern(high, low);
      });
      ends[passage] = count;
      await job.breathe();
    }
    const holders = await holdersOf(phrases, passages, inRound, job);
    for (let passage = 0, next = 0; passage < passages.count; passage++) {
      for (; next < ends[passage]; next++) holders.each(quoted[next], passage, found);
      await job.breathe();
    }
  }
}

export const wordsIn = (runs: Uint32Array): number => runs.reduce((sum, bound, i) => sum + (i % 2 ? bound : -bound), 0);

async function holdersOf(phrases: PairTable, { works }: Passages, inRound: (high: number) => boolean, job: Job) {
  const counts = new Uint8Array(phrases.size);
  const heads = new Uint32Array(phrases.size);
  // Linked lists of a work and the link before it; link 0 ends a list.
  let [links, used] = [new Uint32Array(2 * phrases.size + 2), 2];
  for (const work of [...works.keys()].sort((a, b) => works[a].year - works[b].year)) {
    for (const document of works[work].documents.filter(({ info }) => info.ordered)) {
      eachPhrase(document.forms(), 0, document.info.words, (high, low) => {
        const phrase = inRound(high) ? phrases.find(high, low) : -1;
        if (phrase < 0 || counts[phrase] > MOST_HOLDERS || (heads[phrase] && links[heads[phrase]] === work)) return;
        if (++counts[phrase] > MOST_HOLDERS) {
          while (links[heads[phrase] + 1]) heads[phrase] = links[heads[phrase] + 1];
          return;
        }
        links = withRoom(links, used + 2);
        links[used] = work;
        links[used + 1] = heads[phrase];
        heads[phrase] = used;
        used += 2;
      });
    }
    await job.breathe();
  }
  return {
    each(phrase: number, passage: number, visit: (work: number, passage: number) => void) {
      for (let link = heads[phrase]; link; link = links[link + 1]) visit(links[link], passage);
    },
  };
}
