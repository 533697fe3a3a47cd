import { lastAtMost } from '../../src/numeric/arrays';
import type { Random } from '../../src/numeric/random';
import { isVerseAt } from '../../src/store/verse';
import { BATCH, type Example } from './contrast';
import type { RowText } from './texts';

/** In words of the original. */
const PIECE = 8;
const OVERLAP = 3;
/** A batch is drawn from a few spans of text, so that telling its examples apart takes more than their author. */
const SPAN_LENGTH = 3000;
const [SPANS, TEXTS] = [8, 4];
const VERSE_WEIGHT = 4;

const below = (random: Random, limit: number) => Math.floor(random() * limit);

/** Batches of pieces of an original with their English, whose rows come first. */
export function translated(pairs: Example[], firstRow: number, random: Random): () => Example[] {
  const pieces = pairs.flatMap(([original, english]) => {
    const count =
      Math.min(original.length, english.length) < 2 || english.length > 4 * original.length
        ? 0
        : Math.max(1, Math.round(original.length / PIECE));
    const part = (words: number[], index: number, margin: number) =>
      words.slice(Math.max(0, (index * words.length) / count - margin), ((index + 1) * words.length) / count + margin);
    return Array.from({ length: count }, (_, index): Example => [
      part(original, index, 0).map((row) => firstRow + row),
      part(english, index, OVERLAP),
    ]);
  });
  return () => {
    const starts = Array.from({ length: SPANS }, () => below(random, pieces.length));
    return Array.from(
      { length: BATCH },
      (_, i) => pieces[(starts[i % SPANS] + below(random, SPAN_LENGTH)) % pieces.length],
    );
  };
}

/** Batches of a few words with the other words around them: the inverse cloze task (Lee, Chang and Toutanova 2019). */
export function surrounded(
  texts: RowText[],
  isName: boolean[],
  firstRow: number,
  [inner, around]: [number, number],
  random: Random,
): () => Example[] {
  const long = texts
    .map(({ document, rows }) => ({ document, rows: rows.filter((row) => row >= 0 && !isName[row]) }))
    .filter(({ rows }) => rows.length > SPAN_LENGTH / 2);
  const starts = [0];
  for (const { document, rows } of long)
    starts.push(starts.at(-1)! + rows.length * (isVerseAt(document, document.info.words >> 1) ? VERSE_WEIGHT : 1));
  return () => {
    const chosen = Array.from({ length: TEXTS }, () => long[lastAtMost(starts, below(random, starts.at(-1)!))].rows);
    return Array.from({ length: BATCH }, (_, i): Example => {
      const start = below(random, chosen[i % TEXTS].length - inner - 2 * around);
      const words = Array.from(chosen[i % TEXTS].subarray(start, start + inner + 2 * around), (row) => firstRow + row);
      const middle = words.splice(around, inner);
      return [middle, words.filter((row) => !middle.includes(row))];
    });
  };
}
