import { median } from 'simple-statistics';
import { UserError } from '../../../base/user-error';
import { compareText } from '../../../language/span';
import { lastAtMost } from '../../../numeric/arrays';
import type { Outcome } from '../regression/outcomes';
import type { DatedWork } from '../passages';
import { regress, type Regression } from '../regression/regression';
import { zScores, type Contender } from './z-scores';
import type { Study } from '../study';
import { workScore, type WorkScore, type WorkScoreRule } from './work-scores';

export interface Ranked extends Contender, WorkScore {
  work: DatedWork;
  index: number;
  /** Among works of similar date and length. Reports call it the standing. */
  zScore: number;
  /** The best and worst rank that it would have in nine corpora of ten with other authors; null where that is unknown. */
  rankRange: [number, number] | null;
}

/** Standard errors on either side that hold 90%. */
const REACH = 1.645;

const rankings = new WeakMap<Study, Partial<Record<WorkScoreRule, Ranked[]>>>();

/** The scored works, the furthest ahead of their like first. */
export function rankWorks(study: Study, rule = study.options.workScore): Ranked[] {
  if (!rankings.has(study)) rankings.set(study, {});
  return (rankings.get(study)![rule] ??= rank(study, rule));
}

function rank(study: Study, rule: WorkScoreRule): Ranked[] {
  const ranked: Ranked[] = [];
  study.passages.works.forEach((work, index) => {
    const score = workScore(study.scores, study.eligiblePassages(index), rule);
    if (!score) return;
    const [{ novelty, transience, precocity, passages, spread }, { year, words }] = [score, work];
    ranked.push({
      novelty,
      transience,
      precocity,
      passages,
      spread,
      work,
      index,
      year,
      words,
      zScore: NaN,
      rankRange: null,
    });
  });
  if (!ranked.length) {
    const middle = study.passages.works.toSorted((a, b) => a.year - b.year)[study.passages.works.length >> 1];
    throw new UserError(
      `No work can be scored. Take ${middle.title}: ${study.whyUnscored(middle)} Add texts, or widen the window.`,
    );
  }
  const varianceOf = ({ index }: Ranked) => study.variances?.[index] ?? 0;
  const usual = median(ranked.map(varianceOf));
  // A work with few authors on a side is drawn towards the ordinary, so that it does not lead by their accidents.
  const reliabilityOf = (each: Ranked) => Math.min(1, 1 / (1 + varianceOf(each) - usual));
  zScores(ranked, rule).forEach((zScore, i) => (ranked[i].zScore = zScore * reliabilityOf(ranked[i])));
  ranked.sort((a, b) => b.zScore - a.zScore || compareText(a.work.id, b.work.id));
  if (!study.variances) return ranked;
  const descending = Float64Array.from(ranked, ({ zScore }) => -zScore);
  const rankOf = (zScore: number) => lastAtMost(descending, -zScore) + 1;
  ranked.forEach((each, place) => {
    const reach = REACH * Math.sqrt(varianceOf(each) * reliabilityOf(each));
    each.rankRange = [Math.min(place, rankOf(each.zScore + reach)) + 1, rankOf(each.zScore - reach)];
  });
  return ranked;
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
