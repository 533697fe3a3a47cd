import { qValues, SIGNIFICANT } from '../../numeric/false-discovery';
import { timeOf } from '../../numeric/years';
import { correlation, upperTailOfCorrelation } from './correlation';
import { driftFits, pAllowingForDrift } from './drift';
import { mannKendall, middleOf, type MonotonicTrend } from './mann-kendall';
import { periodMeans, type Period } from './periods';
import { onsetOf, riseAndFall } from './shape';

export type Verdict = 'emerging' | 'rose and fell' | 'declining' | 'no clear trend';

export interface Trend extends MonotonicTrend {
  /** `error` is the standard error of the period's mean. */
  series: { year: number; share: number; error: number | null }[];
  /** Sen's line at the middle of the series, from which the slope and its interval can be drawn. */
  pivot: { year: number; share: number };
  /** Corrected for serial correlation, for uneven periods and for the number of series. */
  q: number;
  emerging: boolean;
  verdict: Verdict;
  /** The year in which a rise began; the first year if it was already under way. */
  began: number | null;
  /** The year of the peak, if it rose and then fell. */
  peaked: number | null;
}

export const FEWEST_PERIODS = 4;

function examine(years: number[], periods: Period[], shares: ArrayLike<number>) {
  const means = periodMeans(periods, shares);
  const series = { times: periods.map(({ year }) => timeOf(year)), values: means.map(({ mean }) => mean) };
  const plain = mannKendall(series);
  const direction = Math.sign(plain.tau);
  // Ranks can rise while the mean does not: a rare topic is missed by most small periods and by no large one, and
  // its floor moves with the length of the texts. So the works' own shares must show the trend as well.
  const byWork = correlation(years.map(timeOf), shares) ?? 0;
  const pOfWorks = 2 * upperTailOfCorrelation(direction * byWork, years.length);
  const p = Math.min(1, Math.max(plain.p, pOfWorks));
  return { means, series, plain, p, fits: driftFits(series, direction), hump: riseAndFall(series) };
}

/** The course of each of several things tested together. `shares[i][w]` is that of thing `i` in the work of `years[w]`. */
export async function trendsOf(
  years: number[],
  periods: Period[],
  shares: ArrayLike<number>[],
  yieldOrCancel: () => Promise<void>,
): Promise<Trend[]> {
  const examined = [];
  for (const own of shares) {
    examined.push(examine(years, periods, own));
    await yieldOrCancel();
  }
  const withDrift = pAllowingForDrift(examined.map(({ fits }) => fits));
  const qs = qValues(examined.map(({ p }, index) => Math.max(p, withDrift[index])));
  const humpQs = qValues(examined.map(({ hump }) => hump?.p ?? 1));
  const middle = periods[periods.length >> 1].year;
  return examined.map(({ means, series, plain, hump }, index) => {
    const q = qs[index];
    const peak = humpQs[index] < SIGNIFICANT ? hump?.peak : undefined;
    const emerging = q < SIGNIFICANT && plain.tau > 0;
    const level = series.values.map((value, i) => value - plain.slope * (series.times[i] - timeOf(middle)));
    return {
      series: means.map(({ mean, error }, i) => ({ year: periods[i].year, share: mean, error })),
      ...plain,
      pivot: { year: middle, share: middleOf(Float64Array.from(level).sort()) },
      q,
      emerging,
      verdict: emerging ? 'emerging' : peak ? 'rose and fell' : q < SIGNIFICANT ? 'declining' : 'no clear trend',
      began: emerging || peak ? periods[onsetOf(series, peak)].year : null,
      peaked: peak ? periods[peak].year : null,
    };
  });
}
