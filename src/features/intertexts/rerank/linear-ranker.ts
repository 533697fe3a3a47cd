import type { Query } from '../query/query';
import { SIGNALS, type Weights } from './signals';
import fitted from './weights.json';

export type RankingMethod = 'fused' | 'words' | 'meaning';

const OF_ONE_PHRASE = /^(alignment|phrases|sound)\./;

/** Verse and prose have their own: a line says little without its neighbours, a sentence much. */
export function weightsFor(method: RankingMethod, { isVerse, passages }: Query): Weights {
  const weights = fitted[isVerse ? 'verse' : 'prose'][method];
  // Several passages are also searched for singly, which finds their phrases. Together they seek a counterpart to all.
  return passages > 2
    ? Object.fromEntries(Object.entries(weights).filter(([signal]) => !OF_ONE_PHRASE.test(signal)))
    : weights;
}

/** A score for each row of signals. */
export function linearScores(table: Float32Array, weights: Weights): Float32Array {
  const vector = SIGNALS.map((signal) => Math.fround(weights[signal] ?? 0));
  const scores = new Float32Array(table.length / vector.length);
  for (let row = 0, at = 0; row < scores.length; row++) {
    let score = 0;
    for (let signal = 0; signal < vector.length; signal++) score += vector[signal] * table[at++];
    scores[row] = score;
  }
  return scores;
}
