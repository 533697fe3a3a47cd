import { overlaps } from '../../../language/span';
import { WORDINESS } from '../../../models/meaning/table';
import type { Scratch } from '../query/scratch';
import { simileDepth } from '../rerank/channels/simile';
import { candidateWindow, type CandidateWindow } from '../retrieve/candidates';
import { postingsRetriever } from '../retrieve/postings';
import type { SearchSpace } from '../retrieve/retriever';
import { MARGINS, type AcrossQuery } from './query';
import { widened } from './terms';
import WEIGHTS from './weights.json';

/** Passages that are reranked. */
export const CANDIDATES = 1200;
/** Of each term's expansions, those that are looked up in the postings. */
const LOOKED_UP = { most: 24, leastWeight: 0.4 };
/** What a match adds to the passages around, in the selection and beside it, against 1 for its own passage. */
const SPREAD = { selected: 0.7, beside: 0.25 };

export type Signals = typeof WEIGHTS;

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
  return postingsRetriever(
    terms,
    { words: length, passages },
    scratch,
  )(space, counts).map((candidates) =>
    candidates.map(({ source, passage }) => candidateWindow(source, passage, length * 0.85)),
  );
}

function signalsOf(query: AcrossQuery, { document, tokens }: CandidateWindow): Signals {
  const { matcher, terms, selectedTerms, languages } = query;
  const { lexicon } = languages.to;
  matcher.measure(
    document,
    MARGINS.map((margin) => widened(tokens, margin * WORDINESS[lexicon.language])),
  );
  const { best, cosines, lengths, forms, first } = matcher;
  const [near, around, wide, far] = [1, 2, 3, 4].map((ring) => ring * terms.length);
  const signals = { ...NONE };
  const scale = 1 / Math.sqrt(selectedTerms);
  for (let term = 0; term < selectedTerms; term++) {
    signals.words += scale * best[term];
    signals.bestWord = Math.max(signals.bestWord, scale * best[term]);
    signals.wordsNear += scale * best[near + term];
    signals.breadth += scale * Math.sqrt(best[near + term]);
    signals.wordsAround += scale * best[around + term];
    signals.wordsWide += scale * best[wide + term];
    signals.wordsFar += scale * best[far + term];
    if (terms[term].isName) signals.names += scale * best[near + term];
  }
  for (let term = selectedTerms; term < terms.length; term++)
    signals.neighbours += best[near + term] / Math.sqrt(terms.length - selectedTerms + 1);
  [signals.theme, signals.themeNear, signals.themeAround, signals.themeWide] = cosines;
  signals.length = Math.log((1 + lengths[0]) / (1 + selectedTerms));
  if (query.simile)
    signals.simile = Math.sqrt(
      query.simile * simileDepth(lexicon, forms, { start: tokens.start - first, end: tokens.end - first }),
    );
  return signals;
}

const NAMES = Object.keys(WEIGHTS) as (keyof Signals)[];
const NONE = Object.fromEntries(NAMES.map((name) => [name, 0])) as Signals;

/** For each group, up to its count of windows, which may overlap. */
export function rankAcross(query: AcrossQuery, space: SearchSpace, counts: number[], scratch: Scratch): AcrossHit[][] {
  if (!query.selectedTerms) return counts.map(() => []);
  query.matcher.load();
  return retrieve(query, space, counts, scratch).map((windows) =>
    windows.map((window) => {
      const signals = signalsOf(query, window);
      return { query, window, signals, score: NAMES.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0) };
    }),
  );
}

/** The best first, without any that lies within two lines of a better one. */
export function apart<Hit extends Pick<AcrossHit, 'window' | 'score'>>(hits: Hit[], count: number): Hit[] {
  const kept: Hit[] = [];
  const claimOf = ({ passages, centre, isVerse }: CandidateWindow) =>
    isVerse ? { start: Math.min(passages.start, centre - 1), end: Math.max(passages.end, centre + 2) } : passages;
  for (const hit of hits.toSorted((a, b) => b.score - a.score)) {
    if (kept.length === count) break;
    const claim = claimOf(hit.window);
    if (!kept.some(({ window }) => window.document === hit.window.document && overlaps(claim, claimOf(window))))
      kept.push(hit);
  }
  return kept;
}
