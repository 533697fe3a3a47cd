import { UserError } from '../../../base/user-error';
import { compareText } from '../../../language/span';
import type { Outcome } from '../regression/outcomes';
import type { DatedWork } from '../passages';
import { regress, type Regression } from '../regression/regression';
import { standings } from './standing';
import type { Study } from '../study';
import { workScore, type WorkScore, type WorkScoreRule } from './work-scores';

export interface Ranked extends WorkScore {
  work: DatedWork;
  index: number;
  standing: number;
}

/** The scored works, the furthest ahead of their like first. */
export function rankWorks(study: Study, rule: WorkScoreRule): Ranked[] {
  const scored = study.passages.works.flatMap((work, index) => {
    const score = workScore(study.scores, study.eligiblePassages(index), rule);
    return score ? [{ ...score, work, index, year: work.year, words: work.words }] : [];
  });
  if (!scored.length) {
    const middle = study.passages.works.toSorted((a, b) => a.year - b.year)[study.passages.works.length >> 1];
    throw new UserError(
      `No work can be scored. Take ${middle.title}: ${study.whyUnscored(middle)} Add texts, or widen the window.`,
    );
  }
  const standing = standings(scored, rule);
  return scored
    .map((each, i) => ({ ...each, standing: standing[i] }))
    .sort((a, b) => b.standing - a.standing || compareText(a.work.id, b.work.id));
}

/** The outcome's values are in the order of `ranked`. */
export const regressOn = (ranked: Ranked[], { values }: Outcome): Regression | null =>
  regress(
    ranked.flatMap(({ work, precocity, novelty }, i) => {
      const outcome = values[i];
      return outcome === null
        ? []
        : [{ author: work.authors.at(0) ?? `\n${work.id}`, year: work.year, precocity, novelty, outcome }];
    }),
  );
