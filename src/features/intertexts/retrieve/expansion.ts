import { formsAround } from '../query/forms-around';
import { NEAR, NEARNESS, type Query } from '../query/query';
import { MEANING, SAME } from '../query/relatives';
import type { TermStatistics } from '../query/term-statistics';
import type { Target } from '../searcher';
import type { PlacedTerm } from './proximity';

/** A stem to look up. Those of one `group` stand for one word of the query, so a passage takes only the first that it holds. */
export interface ExpandedTerm {
  stem: number;
  group: number;
  /** What it adds to its own passage, and to all the passages around. */
  passageWeight: number;
  contextWeight: number;
}

/** How far a query is expanded. Looking the words up is most of a retrieval's time. */
export interface Breadth {
  /** For each word of the selection, and for each that stands near it. */
  relatives: { selected: number; near: number };
  /** What the words of the selection's theme spread around them. */
  theme: number;
}

export const BREADTHS = {
  narrow: { relatives: { selected: 16, near: 2 }, theme: 0 },
  usual: { relatives: { selected: 16, near: 2 }, theme: 0.35 },
  broad: { relatives: { selected: 40, near: 4 }, theme: 0.5 },
} satisfies Record<string, Breadth>;

/** What each kind of word spreads around it, against 1 for a shared word in its own passage. */
const SPREAD = { selected: 0.4, near: 0.7 };
const RELATED_MEANING = 0.5;
const THEME_WORDS = 150;
/** Commoner words have long postings and would change little. */
const LEAST_IDF = { stopWord: 0.1, placed: 0.25, theme: 0.45, relative: 0.15 };

/** Query expansion: the words of the selection and near it, those related to them, and those of its theme. */
export function expandQuery({ statistics, terms, nearTerms, themes }: Query, breadth: Breadth): ExpandedTerm[] {
  const expanded: ExpandedTerm[] = [];
  const hasContent = terms.some(({ stem, distance }) => !distance && !statistics.isStop(stem));
  const near = terms.slice(0, nearTerms);
  const relatives = statistics.relatives.of(near.map(({ stem }) => stem));
  near.forEach(({ stem, idf, distance }, group) => {
    if (statistics.isStop(stem) && (distance || (hasContent && idf < LEAST_IDF.stopWord))) return;
    const { stems, kinds, similarities, idfs } = relatives[group];
    const count = Math.min(stems.length, breadth.relatives[distance ? 'near' : 'selected']);
    for (let i = 0; i < count; i++) {
      const kind = kinds[i];
      const weight =
        similarities[i] * Math.max(0.05, Math.min(idf, idfs[i])) * (kind === MEANING ? RELATED_MEANING : 1);
      if (kind !== SAME && weight < LEAST_IDF.relative) continue;
      const contextWeight = weight * (distance ? SPREAD.near * NEARNESS[distance] : SPREAD.selected);
      expanded.push({ stem: stems[i], group, passageWeight: distance ? 0 : weight, contextWeight });
    }
  });
  if (breadth.theme && statistics.vectors && themes) {
    for (const { stem, cosine } of statistics.vectors.nearest([themes.near], THEME_WORDS, 0.2)[0]) {
      if (statistics.idf(stem) < LEAST_IDF.theme) continue;
      expanded.push({
        stem,
        group: nearTerms + expanded.length,
        passageWeight: 0,
        contextWeight: breadth.theme * cosine * statistics.idf(stem),
      });
    }
  }
  return expanded;
}

const MOST_VARIANTS = 3;
const LEAST_VARIANT_SIMILARITY = 0.5;

/** The selection's words in their order, each with the few that are spelt most like it. */
export function placeTerms(statistics: TermStatistics, { document, tokens }: Target): PlacedTerm[] {
  const placed: PlacedTerm[] = [];
  const lastPlaces = new Map<number, number>();
  formsAround(document, tokens, 0).forEach((form, place) => {
    const stem = statistics.lexicon.stemOfForm[form];
    // A word that is repeated nearby would pair with itself.
    if (statistics.idf(stem) < LEAST_IDF.placed || place - (lastPlaces.get(stem) ?? -Infinity) <= NEAR) return;
    lastPlaces.set(stem, place);
    const idf = (statistics.idf(stem) + statistics.idfInTarget(document, stem)) / 2;
    const [{ stems, kinds, similarities, idfs }] = statistics.relatives.of([stem]);
    for (let i = 0, variants = 0; i < stems.length && similarities[i] >= LEAST_VARIANT_SIMILARITY; i++) {
      if (kinds[i] === MEANING || variants++ > MOST_VARIANTS || idfs[i] < LEAST_IDF.placed) continue;
      placed.push({
        stem: stems[i],
        place,
        weight: kinds[i] === SAME ? idf : similarities[i] * Math.min(idf, idfs[i]),
      });
    }
  });
  return placed;
}
