import { distanceFrom, type Span } from '../../../language/span';
import type { Expansion } from '../../../models/meaning/lexicon';
import { WORDINESS } from '../../../models/meaning/table';
import { simileDepth } from './simile';
import type { Target } from '../searcher';
import { SoftMatcher } from './matcher';
import { directionOf, expansionsOf, readTokens, termsOf, widened, type LanguagePair, type Term } from './terms';

/** In words of Latin, to each side of a passage: nothing, a line, three lines, ten and twenty. */
export const MARGINS = [0, 7, 21, 66, 132];
const POOLED_RINGS = 4;

/** A selection, ready to be looked for in one other language. */
export interface AcrossQuery extends Target {
  languages: LanguagePair;
  /** The selection's own, and then those of the line to each side. */
  terms: Term[];
  selectedTerms: number;
  expansions: Expansion[][];
  matcher: SoftMatcher;
  /** How many words of the other language would say as much. */
  length: number;
  /** How far within a simile it lies, from 0 to 1. */
  simile: number;
}

export function acrossQuery(languages: LanguagePair, { document, tokens }: Target): AcrossQuery {
  const { from, to } = languages;
  const wordiness = WORDINESS[from.lexicon.language];
  const spans = MARGINS.slice(0, POOLED_RINGS).map((margin): Span => widened(tokens, margin * wordiness));
  const rings = spans.map((span) => termsOf(languages, document, span));
  const around = rings[1].filter((term) => term.tokens.every((token) => distanceFrom(tokens, token)));
  const terms = [...rings[0], ...around];
  const expansions = terms.map((term) => expansionsOf(languages, term));
  // Without what is ordinary in the target, so that its register matches nothing.
  const mean = from.meanOf(document, 0);
  const directions = rings.map((ring) => directionOf(from, ring, mean));
  const { start, forms } = readTokens(document, spans[POOLED_RINGS - 1]);
  return {
    document,
    tokens,
    languages,
    terms,
    selectedTerms: rings[0].length,
    expansions,
    matcher: new SoftMatcher(to, { expansions, directions, ignored: 0 }),
    length: ((tokens.end - tokens.start) * WORDINESS[to.lexicon.language]) / wordiness,
    simile: simileDepth(from.lexicon, forms, { start: tokens.start - start, end: tokens.end - start }),
  };
}
