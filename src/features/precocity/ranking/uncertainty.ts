import { mean, standardDeviation } from 'simple-statistics';
import { passagesOf, type Comparison, type PassageScores } from '../comparison/comparison';
import { sideOf, SIDES, type Cohort } from '../comparison/timeline';
import { meanPrecocity, usualByDate } from './centring';

/** Scores some cohorts, perhaps against only some of the works. */
export type Trial = (cohorts: Cohort[], isCompared?: (work: number) => boolean) => Promise<PassageScores>;

const TRIED_COHORTS = { least: 10, most: 240 };
/** More authors than this on a side are not counted, which keeps the time linear. */
const AMPLE_AUTHORS = 60;

/** 1/a + 1/b, for the other authors on the two sides: the variance of a score is in proportion to it. */
const thinness = ({ timeline, window }: Comparison, cohort: Cohort): number =>
  SIDES.reduce(
    (sum, side) => sum + 1 / timeline.otherAuthors(cohort, sideOf(cohort.year, side, window), AMPLE_AUTHORS),
    0,
  );

/**
 * How much a z-score depends on which authors the corpus happens to hold, by split-half reliability: works are scored
 * against every other author, then against the rest. Returns the variance of each work's z-score, or null if too few
 * can be scored against both halves.
 */
export async function zScoreVariances(
  comparison: Comparison,
  cohorts: Cohort[],
  trial: Trial,
): Promise<Float32Array | null> {
  const { timeline } = comparison;
  const step = Math.ceil(cohorts.length / TRIED_COHORTS.most);
  const tried = cohorts.filter((_, place) => place % step === 0);
  const firstWorks = tried.map((cohort) => ({ ...cohort, works: cohort.works.slice(0, 1) }));
  const halves: (number | undefined)[][] = [];
  for (const half of [0, 1]) {
    const scores = await trial(firstWorks, (work) => timeline.cohortOf[work].author % 2 === half);
    halves.push(tried.map(({ works }) => meanPrecocity(scores, passagesOf(comparison, works[0]))));
  }
  const inBoth = (_: unknown, place: number) => halves.every((half) => half[place] !== undefined);
  const scored = tried.filter(inBoth);
  if (scored.length < TRIED_COHORTS.least) return null;
  const [first, second] = halves.map((half) => {
    const values = half.filter(inBoth) as number[];
    const residuals = usualByDate(scored, values).map((usual, place) => values[place] - usual);
    const spread = standardDeviation(residuals) || 1;
    return residuals.map((residual) => residual / spread);
  });
  // Half the difference of two halves varies as their mean does.
  const variance = mean(first.map((score, place) => ((score - second[place]) / 2) ** 2));
  const spread = standardDeviation(first.map((score, place) => (score + second[place]) / 2)) || 1;
  const factor = variance / spread ** 2 / mean(scored.map((cohort) => thinness(comparison, cohort)));
  const variances = new Float32Array(timeline.works.length);
  for (const cohort of cohorts) {
    const own = factor * thinness(comparison, cohort);
    for (const work of cohort.works) variances[work] = own;
  }
  return variances;
}
