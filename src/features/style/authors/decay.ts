import type { Job } from '../../../base/job';
import type { Random } from '../../../numeric/random';
import { timeOf } from '../../../numeric/years';
import { observedTotals, resampledTotals, type GapTotals, type Resampling } from './bootstrap';

const WINDOW_YEARS = 3;
const MOST_POINTS = 400;
/** Fewer pairs than this give a mean, but no band. */
const FEWEST_PAIRS = 5;
/** Midpoints and medians of years fall on half years. */
const TICKS_A_YEAR = 2;

export interface DecayPoint {
  /** The paper's t. */
  gap: number;
  pairs: number;
  mean: number | null;
  sd: number | null;
}

export interface Decay {
  overall: number;
  /** Of pairs at most t years apart. */
  within: DecayPoint[];
  /** Of pairs t ± 3 years apart. */
  around: DecayPoint[];
  /** The closest quarter of the pairs, and whether it stands two bootstrap SD above the overall mean. */
  contemporaries: { gap: number; mean: number; moreAlike: boolean };
}

/** The standard deviation of the values that are numbers. They lie near `centre`, which keeps the sums small. */
function spreadAbout(centre: number, values: Float64Array): number {
  let [count, sum, squares] = [0, 0, 0];
  for (let sample = 0; sample < values.length; sample++) {
    const step = values[sample] - centre;
    if (Number.isNaN(step)) continue;
    count++;
    sum += step;
    squares += step * step;
  }
  return Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1));
}

/** How similarity falls off with the years between authors, who are in date order. */
export async function decayOf(
  similarities: Float64Array[],
  years: number[],
  resampling: Resampling,
  random: Random,
  job: Job,
): Promise<Decay> {
  const ticks = Int32Array.from(years, (year) => Math.round(TICKS_A_YEAR * (timeOf(year) - timeOf(years[0]))));
  const observed = await observedTotals(similarities, ticks, job);
  const resampled = await resampledTotals(similarities, ticks, resampling, random, job);
  const pairsIn = (from: number, to: number) => observed.pairsBetween(from * TICKS_A_YEAR, to * TICKS_A_YEAR);
  const meansIn = (totals: GapTotals, from: number, to: number, out?: Float64Array) =>
    totals.meansBetween(from * TICKS_A_YEAR, to * TICKS_A_YEAR, out);
  const means = new Float64Array(resampled.samples);
  const point = (gap: number, from: number, to: number): DecayPoint => {
    const [pairs, [mean]] = [pairsIn(from, to), meansIn(observed, from, to)];
    const sd = pairs < FEWEST_PAIRS ? null : spreadAbout(mean, meansIn(resampled, from, to, means));
    return { gap, pairs, mean: pairs ? mean : null, sd };
  };

  const span = Math.ceil(timeOf(years[years.length - 1]) - timeOf(years[0]));
  const step = Math.ceil(span / MOST_POINTS) || 1;
  const gaps = Array.from({ length: Math.ceil(span / step) + 1 }, (_, index) => Math.min(span, index * step));
  const close = gaps.find((gap) => 4 * pairsIn(0, gap) >= pairsIn(0, span))!;
  const [[excess], excesses] = [observed, resampled].map((totals) => {
    const overall = meansIn(totals, 0, span);
    return meansIn(totals, 0, close).map((mean, sample) => mean - overall[sample]);
  });
  return {
    overall: meansIn(observed, 0, span)[0],
    within: gaps.map((gap) => point(gap, 0, gap)),
    around: gaps.map((gap) => point(gap, gap - WINDOW_YEARS, gap + WINDOW_YEARS)),
    contemporaries: {
      gap: close,
      mean: meansIn(observed, 0, close)[0],
      moreAlike: pairsIn(0, close) >= FEWEST_PAIRS && excess > 2 * spreadAbout(excess, excesses),
    },
  };
}
