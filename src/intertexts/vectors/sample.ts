import { compareText } from '../../language/span';
import { IN_VERSE } from '../../language/tokens';
import { topIndices } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Job } from '../../store/job';
import type { Lexicon } from '../../store/lexicon';

const MOST_STEMS = 30_000;
const MOST_TOKENS = 16_000_000;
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
  /** The text without stop words and rare words, as positions in `stems`. */
  rows: Uint16Array;
}

export async function trainingText(documents: IndexedDocument[], lexicon: Lexicon, job: Job): Promise<TrainingText> {
  const { stemOfForm } = lexicon;
  const isStop = new Uint8Array(lexicon.forms.size);
  for (const form of lexicon.profile.stopWords) isStop[lexicon.forms.find(form)] = 1;

  const total = documents.reduce((sum, { info }) => sum + info.words, 0);
  const share = Math.min(1, MOST_TOKENS / total);
  const sampled = new Int32Array(Math.ceil(share * total) + Math.ceil(total / RUN) + documents.length + 2 * RUN);
  const inVerse = new Uint8Array(sampled.length);
  const counts = new Uint32Array(lexicon.stems.size);
  let length = 0;
  let owed = 0;
  for (const document of documents) {
    for (let start = 0; start < document.info.words; start += RUN) {
      const end = Math.min(start + RUN, document.info.words);
      const isTaken = (owed += share * (end - start)) > 0;
      if (isTaken) {
        owed -= end - start;
        const forms = document.forms();
        const flags = document.flags();
        for (let token = start; token < end; token++) {
          if (isStop[forms[token]]) continue;
          inVerse[length] = flags[token] & IN_VERSE;
          counts[(sampled[length++] = stemOfForm[forms[token]])]++;
        }
      }
      if (!isTaken || end === document.info.words) sampled[length++] = -1;
    }
    await job.breathe();
  }

  // Stems that tie at the cut are all left out, so that their ids decide nothing.
  const commonest = topIndices(counts, MOST_STEMS + 1, LEAST_COUNT - 1);
  const cut = commonest.length > MOST_STEMS ? counts[commonest[MOST_STEMS]] : 0;
  const chosen = commonest
    .filter((stem) => counts[stem] > cut)
    .map((stem) => ({ stem, text: lexicon.stems.word(stem) }))
    .sort((a, b) => counts[b.stem] - counts[a.stem] || compareText(a.text, b.text));
  const rowOfStem = new Int32Array(counts.length).fill(-1);
  chosen.forEach(({ stem }, row) => (rowOfStem[stem] = row));
  await job.breathe();

  const rows = new Uint16Array(length);
  let kept = 0;
  for (let i = 0; i < length; i++) {
    const row = sampled[i] < 0 ? BREAK : rowOfStem[sampled[i]];
    if (row >= 0) rows[kept++] = inVerse[i] ? row | VERSE_BIT : row;
  }
  return { stems: chosen.map(({ text }) => text), rows: rows.subarray(0, kept) };
}
