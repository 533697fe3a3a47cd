import { distanceFrom, type Span } from '../../../language/span';
import { IN_VERSE } from '../../../language/tokens';
import type { IndexedDocument } from '../../../store/document';
import type { Target } from '../searcher';
import type { TermStatistics } from './term-statistics';
import { themesOf, type Themes } from './themes';

/** In words to each side. Near words are matched one by one; wide ones only as a bag of words. */
export const NEAR = 16;
export const WIDE = 80;

/** How much a word counts at each distance from a passage; 1 within it. */
export const NEARNESS = Float32Array.from({ length: NEAR + 1 }, (_, distance) => 1 - distance / (NEAR + 1));
export const WIDENESS = Float32Array.from({ length: WIDE + 1 }, (_, distance) => 1 - distance / (WIDE + 1));

/** A stem of the target or of its surroundings. */
export interface Term {
  stem: number;
  /** Halfway between its idf in the corpus and that in the target's own document. */
  idf: number;
  /** Of its nearest use from the selection. */
  distance: number;
  /** Its uses in the selection and near it. */
  tokens: number[];
}

export interface Query {
  statistics: TermStatistics;
  document: IndexedDocument;
  /** Of the whole document. */
  forms: Uint32Array;
  flags: Uint8Array;
  selected: Span;
  /** Of the selection's tokens and the near ones, counted from `NEAR` before it. */
  formIdfs: Float32Array;
  /** The lines or sentences that the selection covers. */
  passages: number;
  isVerse: boolean;
  /** The selection's, then near ones, then the rest. */
  terms: Term[];
  nearTerms: number;
  /** Once there are word vectors. */
  themes?: Themes;
}

export function buildQuery(statistics: TermStatistics, { document, tokens: selected }: Target): Query {
  const passages = document.passageOf(selected.end - 1) + 1 - document.passageOf(selected.start);
  const forms = document.forms();
  const flags = document.flags();
  const byStem = new Map<number, Term>();
  // Word counts have no order, and so no surroundings.
  const reach = document.info.ordered ? WIDE : 0;
  for (let token = Math.max(0, selected.start - reach); token < Math.min(forms.length, selected.end + reach); token++) {
    const stem = statistics.lexicon.stemOfForm[forms[token]];
    const distance = distanceFrom(selected, token);
    let term = byStem.get(stem);
    if (!term) {
      const ownIdf = statistics.idfInTarget(document, stem);
      term = { stem, idf: (statistics.idf(stem) + ownIdf) / 2, distance, tokens: [] };
      byStem.set(stem, term);
    }
    term.distance = Math.min(term.distance, distance);
    if (distance <= (statistics.isStop(stem) ? 0 : NEAR) && (document.info.ordered || !term.tokens.length))
      term.tokens.push(token);
  }
  const terms = [...byStem.values()].sort((a, b) => a.distance - b.distance);
  const nearTerms = terms.findLastIndex((term) => term.distance <= NEAR) + 1;
  const isVerse = Boolean(flags[selected.start] & IN_VERSE);
  const themes =
    statistics.vectors &&
    themesOf(statistics, statistics.vectors, document, selected, [Float32Array.of(1), NEARNESS, WIDENESS]);
  const formIdfs = Float32Array.from({ length: selected.end - selected.start + 2 * NEAR }, (_, at) =>
    statistics.formIdf(forms[selected.start - NEAR + at]),
  );
  return { formIdfs, themes, statistics, document, forms, flags, selected, passages, isVerse, terms, nearTerms };
}
