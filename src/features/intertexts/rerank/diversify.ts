import { topIndices } from '../../../numeric/arrays';
import { neighboursOf } from './neighbours';
import type { Measured } from './signals';

/** In log odds, times the logarithm of its place among the results that rest on the same word. */
const DISCOUNT = 0.3;

/** A line of verse has so few words that one of them could fill the list, so each further result on it counts for less. */
export function diversify({ query, windows, keyTerms }: Measured, scores: Float32Array): Float32Array {
  if (!keyTerms) return scores;
  const uses = query.terms.map(() => ({ count: 0, score: Infinity, discount: 0 }));
  const discounts = new Float32Array(scores.length);
  for (const index of topIndices(scores, scores.length)) {
    const better = neighboursOf(windows, index).filter((other) => scores[other] > scores[index]);
    const use = uses[keyTerms[index]];
    // The lines of one place sink together, so that its best stays its best.
    if (better.length) discounts[index] = Math.max(...better.map((other) => discounts[other]));
    else if (use) {
      if (scores[index] < use.score) use.discount = DISCOUNT * Math.log1p(use.count);
      use.score = scores[index];
      use.count++;
      discounts[index] = use.discount;
    }
  }
  return scores.map((score, index) => score - discounts[index]);
}
