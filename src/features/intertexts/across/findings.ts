import type { Excerpt } from '../../../store/excerpt';
import { expectedByChance, scoreInWords, type Significance } from '../explain/significance';
import type { Finding, Findings, Target } from '../searcher';
import type { LanguagePair } from './terms';
import { translatedWorks } from './translations';

const UNJUDGED: Significance = { strength: null, rarity: '' };

/** How many passages chance may be expected to score as high. Looser than within one language, where words give other evidence. */
const MOST_BY_CHANCE = { strong: 0.01, notable: 0.2 };

function significanceOf(expected = Infinity): Significance {
  if (expected >= MOST_BY_CHANCE.notable) return UNJUDGED;
  return { strength: expected < MOST_BY_CHANCE.strong ? 'strong' : 'notable', rarity: scoreInWords(expected) };
}

export interface Unjudged extends Pick<Finding, 'document' | 'score'> {
  explain(target: Excerpt, significance: Significance): ReturnType<Finding['explain']>;
}

/** Says how far each result stands out. A translation of the selection's work gives its best passage only, and apart. */
export function judged(languages: LanguagePair, target: Target, groups: Unjudged[][], count: number): Findings {
  const all = groups.flat().sort((a, b) => b.score - a.score);
  const works = translatedWorks(
    languages,
    target.document,
    all.map(({ document }) => document),
  );
  const parallels = all.filter(({ document }) => !works.has(document.info.work));
  const byChance = expectedByChance(parallels.map(({ score }) => score));
  const significances = new Map(parallels.map((found) => [found, significanceOf(byChance(found.score))]));
  const findingOf = (found: Unjudged): Finding => ({
    ...found,
    explain: (excerpt) => found.explain(excerpt, significances.get(found) ?? UNJUDGED),
  });
  return {
    groups: groups.map((found) =>
      found
        .filter((each) => significances.has(each))
        .slice(0, count)
        .map(findingOf),
    ),
    translations: [...works].map((work) => findingOf(all.find(({ document }) => document.info.work === work)!)),
  };
}
