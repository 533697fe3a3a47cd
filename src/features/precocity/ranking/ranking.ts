import { median } from 'simple-statistics';
import { UserError } from '../../../base/user-error';
import { compareText } from '../../../language/span';
import { lastAtMost } from '../../../numeric/arrays';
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
  /** The best and worst rank that it would have in nine corpora of ten with other authors; null where that is unknown. */
  rankRange: [number, number] | null;
}

/** Standard errors on either side that hold 90%. */
const REACH = 1.645;

/** The scored works, the furthest ahead of their like first. */
export function rankWorks(study: Study, rule: WorkScoreRule): Ranked[] {
  const scored = study.passages.works.flatMap((work, index) => {
    const score = workScore(study.scores, study.eligiblePassages(index), rule);
    return score ? [Object.assign(score, { work, index, year: work.year, words: work.words })] : [];
  });
  if (!scored.length) {
    const middle = study.passages.works.toSorted((a, b) => a.year - b.year)[study.passages.works.length >> 1];
    throw new UserError(
      `No work can be scored. Take ${middle.title}: ${study.whyUnscored(middle)} Add texts, or widen the window.`,
    );
  }
  const { variances } = study;
  const usual = variances ? median(scored.map(({ index }) => variances[index])) : 0;
  const ranked = standings(scored, rule)
    .map((standing, i) => {
      const variance = variances?.[scored[i].index] ?? 0;
      // A work with few authors on a side is drawn towards the ordinary, so that it does not lead by their accidents.
      const reliability = Math.min(1, 1 / (1 + variance - usual));
      return Object.assign(scored[i], { standing: standing * reliability, error: Math.sqrt(variance * reliability) });
    })
    .sort((a, b) => b.standing - a.standing || compareText(a.work.id, b.work.id));
  const descending = Float64Array.from(ranked, ({ standing }) => -standing);
  const rankOf = (standing: number) => lastAtMost(descending, -standing) + 1;
  return ranked.map((each, place) => {
    const [high, low] = [1, -1].map((side) => rankOf(each.standing + side * REACH * each.error));
    return Object.assign(each, { rankRange: variances && ([Math.min(place + 1, high + 1), low] as [number, number]) });
  });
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
