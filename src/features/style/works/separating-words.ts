import { topIndices } from '../../../numeric/arrays';

export interface SeparatingWord {
  word: string;
  counts: [number, number];
  perThousand: [number, number];
  /** Dunning's (1993) log-likelihood ratio, G². */
  keyness: number;
}

/** G² passes this by chance once in ten thousand times, which allows for trying hundreds of words. */
const LEAST_KEYNESS = 15.13;

/** The words whose rates differ most surely between two texts. */
export function separatingWords(
  words: string[],
  counts: Uint32Array[],
  lengths: number[],
  most: number,
): SeparatingWord[] {
  const term = (observed: number, expected: number) => (observed ? 2 * observed * Math.log(observed / expected) : 0);
  const keyness = words.map((_, word) => {
    const rate = (counts[0][word] + counts[1][word]) / (lengths[0] + lengths[1]);
    const side = (text: number) =>
      term(counts[text][word], rate * lengths[text]) +
      term(lengths[text] - counts[text][word], (1 - rate) * lengths[text]);
    return side(0) + side(1);
  });
  return topIndices(keyness, most, LEAST_KEYNESS).map((word) => ({
    word: words[word],
    counts: [counts[0][word], counts[1][word]],
    perThousand: [(1000 * counts[0][word]) / lengths[0], (1000 * counts[1][word]) / lengths[1]],
    keyness: keyness[word],
  }));
}
