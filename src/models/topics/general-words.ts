import type { Bags } from './bags';

/** A word of no particular subject recurs within a chunk less than this many times as often as by chance. */
const MOST_BURSTINESS = 2;
/** Burstiness is only noise where chance would put fewer pairs of a word in one chunk. */
const LEAST_EXPECTED_PAIRS = 4;
/** A smaller vocabulary has no words to spare. */
const SMALLEST_VOCABULARY = 2000;
const ERAS = 10;

/** For each word, how many pairs of its tokens share a stretch of text, and how many would by chance. */
function pairsWithin(words: Uint32Array, bounds: ArrayLike<number>, wordCount: number) {
  const [pairs, counts, inStretch] = [0, 1, 2].map(() => new Float64Array(wordCount));
  let allPairs = 0;
  for (let stretch = 0; stretch + 1 < bounds.length; stretch++) {
    const [first, end] = [bounds[stretch], bounds[stretch + 1]];
    allPairs += (end - first) * (end - first - 1);
    for (let token = first; token < end; token++) pairs[words[token]] += inStretch[words[token]]++;
    for (let token = first; token < end; token++) {
      counts[words[token]]++;
      inStretch[words[token]] = 0;
    }
  }
  const share = allPairs / (words.length * (words.length - 1));
  return { pairs, expected: counts.map((count) => (share * count * (count - 1)) / 2) };
}

/**
 * Marks the words that are spread over all subjects, such as "thought" in novels and "approach" in abstracts. A word
 * that belongs to a subject comes in bursts (Church and Gale 1995). One that some works favour a little, and use
 * evenly, is only a habit of style. One that is in every passage of its own era is not bursty either, but is kept: the
 * chunks are in order of date.
 */
export function generalWords({ words, bounds }: Bags, workBounds: Uint32Array, wordCount: number): Uint8Array {
  const isGeneral = new Uint8Array(wordCount);
  if (wordCount < SMALLEST_VOCABULARY) return isGeneral;
  const eras = Array.from({ length: ERAS + 1 }, (_, era) => bounds[Math.round((era * (bounds.length - 1)) / ERAS)]);
  const [inChunks, inWorks, inEras] = [bounds, workBounds, eras].map((each) => pairsWithin(words, each, wordCount));
  const excessIn = ({ pairs, expected }: typeof inChunks, word: number) => pairs[word] / expected[word] - 1;
  const common = [...isGeneral.keys()].filter((word) => inChunks.expected[word] >= LEAST_EXPECTED_PAIRS);
  const usual = Float64Array.from(common, (word) => excessIn(inChunks, word)).sort()[common.length >> 1];
  // Where no word is bursty, as in texts of one subject, none is more general than the rest.
  const most = Math.min(MOST_BURSTINESS - 1, usual / 2);
  for (const word of common) {
    const excess = excessIn(inChunks, word);
    const isOfItsEra = excess > 0 && excessIn(inEras, word) > 0.6 * excess;
    const ofWorks = excessIn(inWorks, word);
    const isHabit = (1 + excess) / (1 + ofWorks) - 1 < most / 2 && ofWorks < 1.5 * most;
    isGeneral[word] = Number((excess < most || isHabit) && !isOfItsEra);
  }
  return isGeneral;
}
