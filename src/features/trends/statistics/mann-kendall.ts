import { normalQuantile, twoSidedNormalP } from '../../../numeric/distributions';

/** Values at distinct times, in order. */
export interface Series {
  times: number[];
  values: number[];
}

export interface MonotonicTrend {
  /** Kendall's τ-b. */
  tau: number;
  /** Two-sided, for independent values. */
  p: number;
  /** Sen's, per unit of time, with its 95% interval. */
  slope: number;
  slopeLow: number;
  slopeHigh: number;
}

export const middleOf = (sorted: ArrayLike<number>): number =>
  (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;

/** The Mann–Kendall test, with the corrections for ties and continuity, and the slope of Sen (1968). */
export function mannKendall({ times, values }: Series): MonotonicTrend {
  const n = values.length;
  const slopes = new Float64Array((n * (n - 1)) / 2);
  let score = 0;
  for (let later = 1, pair = 0; later < n; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const rise = values[later] - values[earlier];
      score += Math.sign(rise);
      slopes[pair++] = rise / (times[later] - times[earlier]);
    }
  }
  slopes.sort();

  const ties = new Map<number, number>();
  for (const value of values) ties.set(value, (ties.get(value) ?? 0) + 1);
  const overTies = (term: (size: number) => number) => [...ties.values()].reduce((sum, size) => sum + term(size), 0);
  const spread = (size: number) => (size * (size - 1) * (2 * size + 5)) / 18;
  const deviation = Math.sqrt(spread(n) - overTies(spread));
  const untiedPairs = slopes.length - overTies((size) => (size * (size - 1)) / 2);
  const reach = normalQuantile(0.975) * deviation;
  return {
    tau: score && score / Math.sqrt(slopes.length * untiedPairs),
    p: score ? twoSidedNormalP((Math.abs(score) - 1) / deviation) : 1,
    slope: middleOf(slopes),
    slopeLow: slopes[Math.max(0, Math.round((slopes.length - reach) / 2) - 1)],
    slopeHigh: slopes[Math.min(slopes.length - 1, Math.round((slopes.length + reach) / 2))],
  };
}
