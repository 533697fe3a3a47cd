import type { Query } from '../query/query';
import { SIGNALS, type Weights } from './signals';
import fitted from './weights.json';

export type Blend = 'fused' | 'words' | 'meaning';

/** Each kind of selection has its own blend: a line says little without its neighbours, a simile or a sentence much. */
export function weightsFor(blend: Blend, { isVerse, passages }: Query): Weights {
  if (!isVerse || passages <= 2) return fitted[isVerse ? 'verse' : 'prose'][blend];
  const [line, lines]: Weights[] = [fitted.verse[blend], fitted.lines[blend]];
  if (blend === 'meaning') return lines;
  // Known parallels are of single lines, so `lines` learns to find one echo within a selection. `line`, applied to the
  // selection as a whole, finds a counterpart to all of it. A scholar may want either.
  return Object.fromEntries(SIGNALS.map((signal) => [signal, ((line[signal] ?? 0) + (lines[signal] ?? 0)) / 2]));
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
