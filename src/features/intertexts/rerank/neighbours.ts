import type { CandidateWindow } from '../retrieve/candidates';
import { linearScores } from './linear-ranker';
import { SIGNALS_OF_SURROUNDINGS, type Measured, type Weights } from './signals';

/** How much of a neighbouring line's evidence counts for a line of verse. */
const NEIGHBOURS_SHARE = 0.6;

/** With at most one passage between them. */
const areNeighbours = ({ document, passages }: CandidateWindow, other: CandidateWindow | undefined) =>
  other?.document === document && other.passages.start <= passages.end + 1 && passages.start <= other.passages.end + 1;

export function neighboursOf(windows: CandidateWindow[], index: number): number[] {
  const neighbours = [];
  for (let other = index - 1; areNeighbours(windows[index], windows[other]); other--) neighbours.push(other);
  for (let other = index + 1; areNeighbours(windows[index], windows[other]); other++) neighbours.push(other);
  return neighbours;
}

/**
 * Gives what a place has to the best passage in it. An allusion in verse often runs over a few lines, and scores are
 * log odds, so the best line gains the others' odds. A sentence beside a better one loses what it owes to it.
 */
export function amongNeighbours(
  { query, windows, signals }: Measured,
  weights: Weights,
  scores: Float32Array,
): Float32Array {
  let owed: Float32Array | undefined;
  return scores.map((score, index) => {
    const { isVerse } = windows[index];
    if (isVerse && query.passages > 1) return score;
    let odds = 1;
    for (const other of neighboursOf(windows, index)) {
      if (scores[other] > score)
        return isVerse ? score : score - (owed ??= owedToSurroundings(signals, weights))[index];
      odds += NEIGHBOURS_SHARE * Math.exp(scores[other] - score);
    }
    return isVerse && query.isVerse ? score + Math.log(odds) : score;
  });
}

/** How much more each candidate's surroundings add to its score than those of an ordinary one do. */
function owedToSurroundings(signals: Float32Array, weights: Weights): Float32Array {
  const added = linearScores(signals, Object.fromEntries(SIGNALS_OF_SURROUNDINGS.map((name) => [name, weights[name]])));
  const usual = added.toSorted()[added.length >> 1];
  return added.map((value) => Math.max(0, value - usual));
}
