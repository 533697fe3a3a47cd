import { topIndices } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import { byDate } from '../chronology';
import type { Query } from '../query/query';
import type { CandidateWindow } from '../retrieve/candidates';
import { diversify } from './diversify';
import { linearScores } from './linear-ranker';
import { amongNeighbours } from './neighbours';
import type { Measured, Weights } from './signals';

export interface Hit {
  query: Query;
  window: CandidateWindow;
  /** In log odds, with the prior. */
  score: number;
}

/** With what its label needs: how many passages chance would score as high, and among how many words. */
export interface JudgedHit extends Hit {
  byChance?: number;
  wordsSearched?: number;
}

/** Log odds that the target draws on a document, against one that is drawn on no more than its length would suggest. */
export type Prior = (document: IndexedDocument) => number;

export const NO_PRIOR: Prior = () => 0;

/** In log odds. The fitted weights make little of common words, but whoever selects only those wants them as they stand. */
const VERBATIM = 4;
const TIE_BREAK = 1e-4;

/** The best `count` windows, which may overlap. */
export function bestHits(measured: Measured, weights: Weights, count: number, prior = NO_PRIOR): Hit[] {
  const { query, windows, signals } = measured;
  const pooled = amongNeighbours(measured, weights, linearScores(signals, weights)).map(
    (score, i) => score + prior(windows[i].document) + (windows[i].isVerbatim ? VERBATIM : 0),
  );
  const scores = earliestFirst(windows, diversify(measured, pooled));
  return topIndices(scores, count).map((i) => ({ query, window: windows[i], score: scores[i] }));
}

/** Passages that have the whole selection are equally like it, so they exchange scores to come in order of date. */
function earliestFirst(windows: CandidateWindow[], scores: Float32Array): Float32Array {
  const verbatim = [...windows.keys()].filter((i) => windows[i].isVerbatim).sort((a, b) => scores[b] - scores[a]);
  const exchanged = scores.slice();
  verbatim
    .toSorted((a, b) => byDate(windows[a], windows[b]))
    .forEach((i, rank) => (exchanged[i] = scores[verbatim[rank]] - TIE_BREAK * rank));
  return exchanged;
}

/** A single line of verse may be shown with the line to each side, so it claims them. */
export function claimOf({ passages, isVerse }: CandidateWindow): [first: number, last: number] {
  const margin = isVerse && passages.end - passages.start === 1 ? 1 : 0;
  return [passages.start - margin, passages.end - 1 + margin];
}

/** Keeps each hit, best first, unless a better one has claimed part of it. */
export function distinct<Item extends { window: CandidateWindow }>(
  hits: Item[],
  count = Infinity,
  claim = claimOf,
): Item[] {
  const claimed = new Map<IndexedDocument, Set<number>>();
  const kept: Item[] = [];
  for (const hit of hits) {
    if (kept.length === count) break;
    const taken = claimed.get(hit.window.document) ?? new Set();
    claimed.set(hit.window.document, taken);
    const [first, last] = claim(hit.window);
    let passage = first;
    while (passage <= last && !taken.has(passage)) passage++;
    if (passage <= last) continue;
    for (passage = first; passage <= last; passage++) taken.add(passage);
    kept.push(hit);
  }
  return kept;
}
