import type { Span } from '../../../language/span';
import { topIndices } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import { blendSignals, type Weights } from './blend';
import type { Examination, Stretch } from './examine';
import { amongNeighbours } from './neighbours';
import type { Query } from './query';
import { withVariety } from './variety';

export interface Hit {
  query: Query;
  stretch: Stretch;
  score: number;
  /** The tokens to show, where the method has windows of its own. */
  window?: Span;
}

/** The best `count` candidates, which may overlap. */
export function bestHits(examination: Examination, weights: Weights, count: number): Hit[] {
  const { query, stretches, signals } = examination;
  const scores = withVariety(examination, amongNeighbours(examination, weights, blendSignals(signals, weights)));
  return topIndices(scores, count).map((index) => ({ query, stretch: stretches[index], score: scores[index] }));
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
