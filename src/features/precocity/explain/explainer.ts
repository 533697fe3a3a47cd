import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import { comparedPassages } from '../comparison/comparison';
import type { Side } from '../comparison/timeline';
import { YearSums } from '../comparison/year-sums';
import type { Study } from '../study';
import { closestInSpace, closestInWords } from './closest';

const MOST_THEMES = 3;
/** The closest passage is looked for among so many, evenly spread, so that a hover stays quick. */
const MOST_CANDIDATES = 20_000;

const sumsOf = new WeakMap<Study, YearSums>();

/** The themes that most pull a passage ahead (`sign` 1) or back (−1); none unless the study is by themes. */
export async function tellingThemes(study: Study, passage: number, sign: number, job: Job): Promise<string[]> {
  const { themes, space, comparison } = study;
  if (!themes || !space) return [];
  if (!sumsOf.has(study)) sumsOf.set(study, await YearSums.of(comparison, space, job));
  const reference = (side: Side) => sumsOf.get(study)!.reference(comparison.workOf[passage], side)!;
  const [past, future] = [reference('past'), reference('future')];
  const parts = space.row(passage).map((share, theme) => sign * share * (future[theme] - past[theme]));
  return topIndices(parts, MOST_THEMES, Math.max(0, ...parts) / 5).map((theme) => themes[theme]);
}

export function closestPassage({ passages, comparison, space, lexicon }: Study, passage: number, side: Side) {
  const all = comparedPassages(comparison, passages.workOf[passage], side);
  const step = Math.ceil(all.length / MOST_CANDIDATES);
  const candidates = all.filter((_, place) => place % step === 0);
  return space ? closestInSpace(space, passage, candidates) : closestInWords(passages, lexicon, passage, candidates);
}
