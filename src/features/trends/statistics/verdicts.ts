import { qValues, SIGNIFICANT } from '../../../numeric/false-discovery';
import { timeOf } from '../../../numeric/years';
import { pAllowingForDrift } from './drift';
import { mannKendall, middleOf, type MonotonicTrend } from './mann-kendall';
import { periodMeans, type Period } from './periods';
import { samplingTest } from './sampling';
import { onsetOf, riseAndFall } from './shape';

/** What `appeared late` has risen as surely as what is `emerging`, but was absent for so long that its slope is 0. */
export type Verdict = 'emerging' | 'appeared late' | 'rose and fell' | 'declining' | 'no clear trend';

export interface Trend extends MonotonicTrend {
  /** `error` is the standard error of the period's mean. */
  series: { year: number; share: number; error: number | null }[];
  /** Sen's line at the middle of the series, from which the slope and its interval can be drawn. */
  pivot: { year: number; share: number };
  /** The mean shares of the first third of the periods, and of the last. */
  early: number;
  late: number;
  /** Allows for the sampling of works and authors, and for the number of series. */
  q: number;
  /** Its share rose in this corpus. */
  emerging: boolean;
  /** Allows for drift. */
  pDrift: number;
  /** It is emerging, and by more than a random walk would. */
  steady: boolean;
  verdict: Verdict;
  /** The verdict as it is shown, which also tells a steady rise and one past its peak. */
  verdictText: string;
  /** The year in which a rise began; the first year if it was already under way. */
  began: number | null;
  /** The year of the peak, if it rose and then fell. */
  peaked: number | null;
}

/** The works whose shares are given. `authors` numbers their authors from 0. */
export interface Timeline {
  years: number[];
  authors: number[];
  periods: Period[];
}

export const FEWEST_PERIODS = 4;
/** A rise is not dated later than the period from which this many authors are left. */
const FEWEST_WITNESSES = 3;

/** In a short series the p for drift is too small: at 0.05, one random walk of 15 periods in 14 would be steady. */
const STEADY = 0.02;

const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function lastWitnessed({ authors, periods }: Timeline): number {
  const enough = Math.min(FEWEST_WITNESSES, new Set(authors).size);
  const seen = new Set<number>();
  return periods.findLastIndex(({ members }) => members.some((work) => seen.add(authors[work]).size >= enough));
}

/** The course of each of several things tested together. `shares[i][w]` is that of thing `i` in work `w`. */
export async function trendsOf(
  timeline: Timeline,
  shares: ArrayLike<number>[],
  yieldOrCancel: () => Promise<void>,
): Promise<Trend[]> {
  const { years, authors, periods } = timeline;
  const times = periods.map(({ year }) => timeOf(year));
  const pAllowingForSampling = samplingTest(Float64Array.from(years, timeOf), authors);
  const examined = [];
  for (const own of shares) {
    const means = periodMeans(periods, own);
    const series = { times, values: means.map(({ mean }) => mean) };
    const plain = mannKendall(series);
    // Ranks can rise while the mean does not: a rare topic is missed by most small periods and by no large one, and
    // its floor moves with the length of the texts. So the works' own shares must show the trend as well.
    const p = Math.max(plain.p, pAllowingForSampling(own, Math.sign(plain.tau)));
    examined.push({ means, series, plain, p, hump: riseAndFall(series) });
    await yieldOrCancel();
  }
  const qs = qValues(examined.map(({ p }) => p));
  const humpQs = qValues(examined.map(({ hump }) => hump?.p ?? 1));
  const middle = periods[periods.length >> 1].year;
  const [third, latest] = [Math.ceil(periods.length / 3), lastWitnessed(timeline)];
  return examined.map(({ means, series, plain, hump }, index) => {
    const q = qs[index];
    const peak = humpQs[index] < SIGNIFICANT ? hump?.peak : undefined;
    const [rose, fell] = [plain.tau > 0, plain.tau < 0].map((moved) => moved && q < SIGNIFICANT);
    const emerging = rose && plain.slope > 0;
    const pDrift = pAllowingForDrift(series, Math.sign(plain.tau));
    const level = series.values.map((value, i) => value - plain.slope * (times[i] - timeOf(middle)));
    const otherwise = rose ? 'appeared late' : fell ? 'declining' : 'no clear trend';
    const verdict = emerging ? 'emerging' : peak ? 'rose and fell' : otherwise;
    const steady = emerging && pDrift < STEADY;
    const text = emerging && peak ? 'emerged, past its peak' : steady ? 'emerging steadily' : verdict;
    return {
      series: means.map(({ mean, error }, i) => ({ year: periods[i].year, share: mean, error })),
      ...plain,
      pivot: { year: middle, share: middleOf(Float64Array.from(level).sort()) },
      early: meanOf(series.values.slice(0, third)),
      late: meanOf(series.values.slice(-third)),
      q,
      emerging,
      pDrift,
      steady,
      verdict,
      verdictText: text[0].toUpperCase() + text.slice(1),
      began: rose || peak ? periods[Math.min(onsetOf(series), latest)].year : null,
      peaked: peak ? periods[peak].year : null,
    };
  });
}
