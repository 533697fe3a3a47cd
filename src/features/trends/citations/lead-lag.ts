import { SIGNIFICANT } from '../../../numeric/false-discovery';
import { ranksOf } from '../../../numeric/ranks';
import { timeOf, yearAt } from '../../../numeric/years';
import { correlation, detrended, upperTailOfCorrelation } from '../statistics/correlation';

/** A value for each year that has one. */
export type Yearly = Map<number, number>;

const LONGEST_LAG = 10;
export const FEWEST_OVERLAPPING = 10;

export interface Lag {
  /** In years. Positive means that the topic leads. */
  lag: number;
  r: number;
  /** How many years overlap at this lag. */
  years: number;
}

export interface BestLag extends Lag {
  /** Allows for serial correlation, and for this being the best of the lags tried. */
  p: number;
  /** Every lag that has enough years. */
  lags: Lag[];
}

/** The correlation of each year with the next, raised by its bias in a short series (Marriott and Pope 1954). */
function persistence(times: number[], values: ArrayLike<number>, fitted: number): number {
  const followed = times.flatMap((time, i) => (times[i + 1] === time + 1 ? [i] : []));
  const pairs = followed.length > 2 ? followed : times.slice(1).map((_, i) => i);
  const r =
    correlation(
      pairs.map((i) => values[i]),
      pairs.map((i) => values[i + 1]),
    ) ?? 0;
  return Math.max(0, Math.min(0.99, r + (fitted + (2 + fitted) * r) / times.length));
}

/**
 * The lag at which the topic's share in year t correlates best with the other series in year t + lag, as they are or
 * with each one's straight trend removed. Null if no lag has enough years in which both vary.
 */
export function bestLag(shares: Yearly, other: Yearly, detrend: boolean): BestLag | null {
  const allTimes = [...shares.keys()].map(timeOf).sort((a, b) => a - b);
  const tried = [];
  for (let lag = -LONGEST_LAG; lag <= LONGEST_LAG; lag++) {
    const times = allTimes.filter((time) => other.has(yearAt(time + lag)));
    if (times.length < FEWEST_OVERLAPPING) continue;
    const sides = [times.map((time) => shares.get(yearAt(time))!), times.map((time) => other.get(yearAt(time + lag))!)];
    const [x, y] = sides.map((values) => (detrend ? detrended(times, values) : values));
    const r = correlation(x, y);
    if (r !== null) tried.push({ lag, r, times, x, y, sides });
  }
  if (!tried.length) return null;
  const { lag, r, times, x, y, sides } = tried.toSorted((a, b) => b.r - a.r || Math.abs(a.lag) - Math.abs(b.lag))[0];
  // Two persistent series have fewer independent years than years (Bartlett 1935).
  const fitted = detrend ? 2 : 1;
  const shared = persistence(times, x, fitted) * persistence(times, y, fitted);
  const independentYears = ((times.length - Number(detrend)) * (1 - shared)) / (1 + shared);
  // One citation in a topic's one high year makes a large r, so the ranks must bear it out.
  const [a, b] = sides.map((values) => (detrend ? detrended(times, ranksOf(values)) : ranksOf(values)));
  const weaker = Math.min(r, correlation(a, b) ?? 0);
  return {
    lag,
    r,
    years: times.length,
    p: Math.min(1, tried.length * upperTailOfCorrelation(weaker, independentYears)),
    lags: tried.map(({ lag, r, times }) => ({ lag, r, years: times.length })),
  };
}

export type Relation = 'leads' | 'follows' | 'keeps step';

/**
 * What a best lag shows, given its corrected p. A topic leads only if it was also tried as far behind, and further
 * ahead: the best of the lags on one side alone, or one at the end of their range, says nothing of the rest.
 */
export function relationOf(best: BestLag | null, q: number): Relation | null {
  if (!best || best.r <= 0 || q >= SIGNIFICANT) return null;
  const wasTried = (lag: number) => best.lags.some((each) => each.lag === lag);
  const reach = Math.max(1, Math.abs(best.lag));
  if (![-reach, reach, best.lag + Math.sign(best.lag)].every(wasTried)) return null;
  return best.lag > 0 ? 'leads' : best.lag < 0 ? 'follows' : 'keeps step';
}
