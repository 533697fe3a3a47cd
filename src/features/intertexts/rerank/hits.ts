import type { Span } from '../../../language/span';
import { topIndices } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Query } from '../query/query';
import { diversify } from './diversify';
import type { CandidateWindow, Examination } from './examine';
import { linearScores, type Weights } from './linear-ranker';
import { amongNeighbours } from './neighbours';

export interface Hit {
  query: Query;
  window: CandidateWindow;
  score: number;
  /** The tokens to show, where the method has windows of its own. */
  shown?: Span;
}

/** The best `count` candidates, which may overlap. */
export function bestHits(examination: Examination, weights: Weights, count: number): Hit[] {
  const { query, windows, signals } = examination;
  const pooled = amongNeighbours(examination, weights, linearScores(signals, weights));
  const order = topIndices(pooled, examination.keyTerms ? pooled.length : count);
  const scores = diversify(examination, pooled, order);
  // Discounts move few candidates far, and sorting what is nearly in order is quick.
  if (scores !== pooled) order.sort((a, b) => scores[b] - scores[a] || a - b);
  return order.slice(0, count).map((index) => ({ query, window: windows[index], score: scores[index] }));
}

/** A single line of verse may be shown with the line to each side, so it claims them. */
export function claimOf({ passages, isVerse }: CandidateWindow): [first: number, last: number] {
  const margin = isVerse && passages.end - passages.start === 1 ? 1 : 0;
  return [passages.start - margin, passages.end - 1 + margin];
}

/** Keeps each hit, best first, unless a better one has claimed part of it. */
export function distinct<Item extends { window: CandidateWindow }>(hits: Item[], count: number): Item[] {
  const claimed = new Map<IndexedDocument, Set<number>>();
  const kept: Item[] = [];
  for (const hit of hits) {
    if (kept.length === count) break;
    const taken = claimed.get(hit.window.document) ?? new Set();
    claimed.set(hit.window.document, taken);
    const [first, last] = claimOf(hit.window);
    let passage = first;
    while (passage <= last && !taken.has(passage)) passage++;
    if (passage <= last) continue;
    for (passage = first; passage <= last; passage++) taken.add(passage);
    kept.push(hit);
  }
  return kept;
}
