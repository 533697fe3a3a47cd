import type { Job } from '../../base/job';
import { compareText, type Span } from '../../language/span';
import { IN_VERSE } from '../../language/tokens';
import { sum } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';
import { hasMeaningTable } from '../meaning/table';

const MOST_STEMS = 30_000;
/** Beside the meaning table, a larger sample finds no more. */
const MOST_TOKENS = { alone: 16_000_000, withTable: 3_000_000 };
const LEAST_COUNT = 3;
/** A corpus past the cap is sampled evenly in runs of this many tokens. */
const RUN = 2000;

/** Stands between two runs of text that are not neighbours. */
export const BREAK = 0x7fff;
/** Set on a word of verse. */
export const VERSE_BIT = 0x8000;

export interface TrainingText {
  /** The commonest first. */
  stems: string[];
  /** The stems that are too rare to learn from, the commonest first. */
  rareStems: string[];
  /** Of `stems`, and then of `rareStems`. */
  counts: number[];
  /** The text without stop words and rare words, as positions in `stems`. */
  rows: Uint16Array;
}

/** An even share of a document. Its own text decides where that begins, so that its name and neighbours do not. */
function sampledRuns({ stored, info }: IndexedDocument, share: number): Span[] {
  const runs: Span[] = [];
  let owed = parseInt(stored.digest.slice(0, 8), 16) / 2 ** 32;
  for (let start = 0; start < info.words; start += RUN) {
    if ((owed += share) < 1) continue;
    owed--;
    const begun = runs.at(-1)?.end === start ? runs.pop()!.start : start;
    runs.push({ start: begun, end: Math.min(start + RUN, info.words) });
  }
  return runs;
}

export async function trainingText(
  documents: IndexedDocument[],
  lexicon: Lexicon,
  job: Job,
  mostTokens = hasMeaningTable(lexicon.language) ? MOST_TOKENS.withTable : MOST_TOKENS.alone,
): Promise<TrainingText> {
  const { stemOfForm } = lexicon;
  const isStop = new Uint8Array(lexicon.forms.size);
  for (const form of lexicon.profile.stopWords) isStop[lexicon.forms.find(form)] = 1;

  const share = Math.min(1, mostTokens / sum(documents.map(({ info }) => info.words)));
  const runs = documents.map((document) => sampledRuns(document, share));
  const sampled = new Int32Array(sum(runs.flat().map(({ start, end }) => end - start + 1)));
  const inVerse = new Uint8Array(sampled.length);
  const counts = new Uint32Array(lexicon.stems.size);
  let length = 0;
  for (const [index, document] of documents.entries()) {
    for (const { start, end } of runs[index]) {
      const forms = document.forms();
      const flags = document.flags();
      for (let token = start; token < end; token++) {
        if (isStop[forms[token]]) continue;
        inVerse[length] = flags[token] & IN_VERSE;
        counts[(sampled[length++] = stemOfForm[forms[token]])]++;
      }
      sampled[length++] = -1;
    }
    await job.yieldOrCancel();
  }

  // Stems that tie at the cut are all left out, so that their ids decide nothing.
  const used = lexicon.stems
    .wordsFrom(0)
    .flatMap((text, stem) => (counts[stem] ? { stem, text, count: counts[stem] } : []))
    .sort((a, b) => b.count - a.count || compareText(a.text, b.text));
  const cut = Math.max(LEAST_COUNT - 1, used[MOST_STEMS]?.count ?? 0);
  const chosen = used.filter(({ count }) => count > cut);
  const rowOfStem = new Int32Array(counts.length).fill(-1);
  chosen.forEach(({ stem }, row) => (rowOfStem[stem] = row));
  await job.yieldOrCancel();

  const rows = new Uint16Array(length);
  let kept = 0;
  for (let i = 0; i < length; i++) {
    const row = sampled[i] < 0 ? BREAK : rowOfStem[sampled[i]];
    if (row >= 0) rows[kept++] = inVerse[i] ? row | VERSE_BIT : row;
  }
  const [stems, rareStems] = [chosen, used.slice(chosen.length)].map((each) => each.map(({ text }) => text));
  return { stems, rareStems, counts: used.map(({ count }) => count), rows: rows.subarray(0, kept) };
}
