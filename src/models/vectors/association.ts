import { withRoom } from '../../numeric/arrays';
import type { SparseMatrix } from '../../numeric/sparse';
import { BREAK, VERSE_BIT } from './sample';

/** Words to each side, nearer ones counting more. */
const WINDOW = 5;
const MOST_CONTEXTS = 10_000;
/** Raising context counts to this power keeps rare contexts from dominating (Levy, Goldberg and Dagan 2015). */
const CONTEXT_SMOOTHING = 0.75;
/** Added to what is seen and to what is expected, it shrinks what was seen only once or twice. */
const PRIOR = WINDOW / 5;
/** Weaker associations are mostly noise, and most of the matrix. */
const LEAST_RATIO = 1.3;
const MOST_VERSE_WEIGHT = 4;
const TRUST_POWER = 0.25;

/**
 * How much more often than by chance each word stands near each of the commonest words: positive PMI. A word's row is
 * scaled by how far it can be trusted, or the many rare words' accidents would choose the dimensions.
 */
export function associations(marked: Uint16Array, wordCount: number): SparseMatrix & { trust: Float64Array } {
  const columnCount = Math.min(wordCount, MOST_CONTEXTS);
  const { text, weights, counts, starts, positions } = occurrences(marked, wordCount);
  const chance = counts.slice(0, columnCount).map((count) => count ** CONTEXT_SMOOTHING);
  const chanceTotal = chance.reduce((sum, value) => sum + value, 0);
  const trust = counts.map((count) => count ** TRUST_POWER);

  const bounds = new Uint32Array(wordCount + 1);
  let columns = new Uint32Array(0);
  let values = new Float32Array(0);
  let entries = 0;
  const together = new Uint32Array(wordCount);
  for (let word = 0; word < wordCount; word++) {
    for (let occurrence = starts[word]; occurrence < starts[word + 1]; occurrence++) {
      const at = positions[occurrence];
      const weight = weights[marked[at] & VERSE_BIT ? 1 : 0];
      for (let step = 1; step <= WINDOW && at >= step && text[at - step] !== BREAK; step++) {
        together[text[at - step]] += weight * (WINDOW + 1 - step);
      }
      for (let step = 1; step <= WINDOW && at + step < text.length && text[at + step] !== BREAK; step++) {
        together[text[at + step]] += weight * (WINDOW + 1 - step);
      }
    }
    let total = 0;
    for (let context = 0; context < columnCount; context++) total += together[context];
    const prior = (PRIOR * counts[word]) / (starts[word + 1] - starts[word]);
    columns = withRoom(columns, entries + columnCount);
    values = withRoom(values, entries + columnCount);
    for (let context = 0; context < columnCount; context++) {
      if (!together[context]) continue;
      const ratio = (together[context] + prior) / ((total * chance[context]) / chanceTotal + prior);
      together[context] = 0;
      if (ratio <= LEAST_RATIO) continue;
      columns[entries] = context;
      values[entries++] = trust[word] * Math.log(ratio);
    }
    bounds[word + 1] = entries;
  }
  return { columnCount, bounds, columns, values, trust };
}

/** Where each word stands. Verse counts extra where prose would drown the poets' senses of words. */
function occurrences(marked: Uint16Array, wordCount: number) {
  const text = marked.map((word) => word & ~VERSE_BIT);
  const inVerse = new Uint32Array(BREAK + 1);
  const starts = new Uint32Array(wordCount + 1);
  for (let at = 0; at < text.length; at++) {
    if (text[at] === BREAK) continue;
    starts[text[at] + 1]++;
    if (marked[at] & VERSE_BIT) inVerse[text[at]]++;
  }
  for (let word = 0; word < wordCount; word++) starts[word + 1] += starts[word];
  const verse = inVerse.reduce((sum, count) => sum + count, 0);
  const verseWeight = Math.max(1, Math.min(MOST_VERSE_WEIGHT, Math.round((starts[wordCount] - verse) / (verse + 1))));
  const counts = Float64Array.from(
    { length: wordCount },
    (_, word) => starts[word + 1] - starts[word] + (verseWeight - 1) * inVerse[word],
  );
  const next = starts.slice();
  const positions = new Uint32Array(starts[wordCount]);
  for (let at = 0; at < text.length; at++) if (text[at] !== BREAK) positions[next[text[at]]++] = at;
  return { text, weights: [1, verseWeight], counts, starts, positions };
}
