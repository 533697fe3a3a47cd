import type { Span } from '../../language/span';
import { topIndices } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { blendSignals, type Weights } from './blend';
import type { Examination, Stretch } from './examine';
import type { Query } from './query';

export interface Hit {
  query: Query;
  stretch: Stretch;
  score: number;
  /** The tokens to show, where the method has windows of its own. */
  window?: Span;
}

/** How much of a neighbouring line's evidence counts for a line of verse. */
const NEIGHBOURS_SHARE = 0.6;

/** The best `count` candidates, which may overlap. */
export function bestHits({ query, stretches, signals }: Examination, weights: Weights, count: number): Hit[] {
  const own = blendSignals(signals, weights);
  const scores = query.isVerse && query.passages === 1 ? withNeighbours(stretches, own) : own;
  return topIndices(scores, count).map((index) => ({ query, stretch: stretches[index], score: scores[index] }));
}

/** An allusion in verse often runs over a few lines. Scores are log odds, so the best of them gains the others' odds. */
function withNeighbours(stretches: Stretch[], scores: Float32Array): Float32Array {
  return scores.map((score, index) => {
    const { document, centre, isVerse } = stretches[index];
    let odds = 1;
    for (let other = Math.max(0, index - 2); isVerse && other <= index + 2 && other < scores.length; other++) {
      if (other === index || stretches[other].document !== document || Math.abs(stretches[other].centre - centre) > 2)
        continue;
      if (scores[other] > score) return score;
      odds += NEIGHBOURS_SHARE * Math.exp(scores[other] - score);
    }
    return score + Math.log(odds);
  });
}

/** A single line of verse may be shown with the line to each side, so it claims them. */
export function claimOf({ passages, isVerse }: Stretch): [first: number, last: number] {
  const margin = isVerse && passages.end - passages.start === 1 ? 1 : 0;
  return [passages.start - margin, passages.end - 1 + margin];
}

/** Keeps each hit, best first, unless a better one has claimed part of it. */
export function distinct<Item extends { stretch: Stretch }>(hits: Item[], count: number): Item[] {
  const claimed = new Map<IndexedDocument, Set<number>>();
  const kept: Item[] = [];
  for (const hit of hits) {
    if (kept.length === count) break;
    const taken = claimed.get(hit.stretch.document) ?? new Set();
    claimed.set(hit.stretch.document, taken);
    const [first, last] = claimOf(hit.stretch);
    let passage = first;
    while (passage <= last && !taken.has(passage)) passage++;
    if (passage <= last) continue;
    for (passage = first; passage <= last; passage++) taken.add(passage);
    kept.push(hit);
  }
  return kept;
}
