import type { IndexedDocument } from '../../../store/document';
import type { Scratch } from '../query/scratch';
import { candidateWindow, type CandidateWindow } from '../retrieve/candidates';
import { postingsRetriever } from '../retrieve/postings';
import type { SearchSpace } from '../retrieve/retriever';
import type { AcrossQuery } from './query';
import { localSurprises, signalsOf, type Signals } from './signals';
import WEIGHTS from './weights.json';

/** Passages that are reranked. */
export const CANDIDATES = 1000;
/** Of each term's expansions, those that are looked up in the postings. */
const LOOKED_UP = { most: 24, leastWeight: 0.4 };
/** What a match adds to the passages around, in the selection and beside it, against 1 for its own passage. */
const SPREAD = { selected: 0.7, beside: 0.25 };

/** Of the selection's length, what a window must have: one line is matched by one, unless that is far shorter. */
const WINDOW = { passage: 0.5, passages: 0.85 };
const NEIGHBOUR_LOSS = 0.8;

export interface AcrossHit {
  query: AcrossQuery;
  window: CandidateWindow;
  signals: Signals;
  score: number;
}

function retrieve(query: AcrossQuery, space: SearchSpace, counts: number[], scratch: Scratch): CandidateWindow[][] {
  const { document, tokens, expansions, selectedTerms, length } = query;
  const terms = expansions.flatMap((each, group) =>
    each
      .slice(0, LOOKED_UP.most)
      .filter(({ weight }) => weight >= LOOKED_UP.leastWeight)
      .map(({ stem, weight }) => ({
        stem,
        group,
        passageWeight: group < selectedTerms ? weight : 0,
        contextWeight: weight * (group < selectedTerms ? SPREAD.selected : SPREAD.beside),
      })),
  );
  const passages = document.passageOf(tokens.end - 1) + 1 - document.passageOf(tokens.start);
  const retriever = postingsRetriever(terms, { words: length, passages }, scratch);
  const words = length * (passages > 1 ? WINDOW.passages : WINDOW.passage);
  return retriever(space, counts).map((found) =>
    found.map(({ source, passage }) => candidateWindow(source, passage, words)),
  );
}

const NAMES = Object.keys(WEIGHTS) as (keyof Signals)[];

/** For each group, up to its count of windows, which may overlap. */
export function rankAcross(query: AcrossQuery, space: SearchSpace, counts: number[], scratch: Scratch): AcrossHit[][] {
  if (!query.selectedTerms) return counts.map(() => []);
  let local: { document: IndexedDocument; surprises: (stem: number) => number } | undefined;
  return retrieve(query, space, counts, scratch).map((windows) =>
    windows.map((window) => {
      // The windows come in the order of their texts.
      if (local?.document !== window.document) {
        local = { document: window.document, surprises: localSurprises(window.document) };
        query.matcher.load(window.document);
      }
      const signals = signalsOf(query, window, local.surprises);
      return { query, window, signals, score: NAMES.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0) };
    }),
  );
}

/**
 * The best first, without any that overlaps a better one. A line of verse owes part of its score to its neighbours, so
 * it loses some for those that stand above it.
 */
export function apart<Hit extends Pick<AcrossHit, 'window' | 'score'>>(hits: Hit[], count: number): Hit[] {
  const taken = new Map<IndexedDocument, Set<number>>();
  const kept: Hit[] = [];
  for (const hit of hits.toSorted((a, b) => b.score - a.score)) {
    const { document, passages, centre, isVerse } = hit.window;
    if (!taken.has(document)) taken.set(document, new Set());
    const claimed = taken.get(document)!;
    const own = Array.from({ length: passages.end - passages.start }, (_, index) => passages.start + index);
    if (own.some((passage) => claimed.has(passage))) continue;
    const above = isVerse && own.length === 1 ? [-2, -1, 1, 2].filter((away) => claimed.has(centre + away)).length : 0;
    for (const passage of own) claimed.add(passage);
    if (kept.push({ ...hit, score: hit.score - NEIGHBOUR_LOSS * Math.sqrt(above) }) === 3 * count) break;
  }
  return kept.sort((a, b) => b.score - a.score).slice(0, count);
}
