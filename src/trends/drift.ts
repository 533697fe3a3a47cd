import { twoSidedStudentP } from '../numeric/distributions';
import { ranksOf } from '../numeric/ranks';
import type { Series } from './mann-kendall';

const PERSISTENCES = 8;
/** Drift with a longer memory than this, or than a sixth of the series, cannot be told from a trend, and counts as one. */
const LONGEST_PERSISTENCE = 0.88;
const MEMORIES_A_SERIES = 6;
/** The share of the noise that drifts, the rest being each period's own, and the prior weight of each. */
const DRIFTING_SHARES = [
  { share: 1, weight: 2 },
  { share: 0.65, weight: 1 },
];

/**
 * A line fitted by generalised least squares, where the noise is a first-order autoregression in real time plus
 * white noise. A Kalman filter whitens the intercept, the times and the values alike, in one pass.
 */
function fitLine(times: number[], values: Float64Array, persistence: number, share: number) {
  const n = times.length;
  let [one, time, value] = [0, 0, 0];
  let [oo, ot, ov, tt, tv, vv] = [0, 0, 0, 0, 0, 0];
  let [variance, logDeterminant] = [share, 0];
  for (let i = 0; i < n; i++) {
    const kept = i ? persistence ** (times[i] - times[i - 1]) : 0;
    variance = kept * kept * variance + (1 - kept * kept) * share;
    const spread = variance + 1 - share;
    const [o, t, v] = [1 - kept * one, times[i] - kept * time, values[i] - kept * value];
    oo += (o * o) / spread;
    ot += (o * t) / spread;
    ov += (o * v) / spread;
    tt += (t * t) / spread;
    tv += (t * v) / spread;
    vv += (v * v) / spread;
    logDeterminant += Math.log(spread);
    const gain = variance / spread;
    [one, time, value] = [kept * one + gain * o, kept * time + gain * t, kept * value + gain * v];
    variance *= 1 - gain;
  }
  const information = tt - (ot * ot) / oo;
  const slope = (tv - (ot * ov) / oo) / information;
  const residual = Math.max(1e-9, vv - (ov * ov) / oo - slope * slope * information);
  return {
    t: slope * Math.sqrt((information * (n - 2)) / residual),
    restrictedLogLikelihood: -(logDeterminant + Math.log(oo * information) + (n - 2) * Math.log(residual)) / 2,
  };
}

/**
 * The two-sided p of a trend in the given direction (1 or −1), allowing for serial correlation.
 *
 * A few dozen periods say little about how persistent their noise is, and the usual corrections, which plug in one
 * estimate, flag far too much in the tail that many topics need. So a line is fitted to the ranks at each degree of
 * persistence, and the tail probabilities are averaged, each weighted by its restricted likelihood.
 */
export function pAllowingForDrift({ times, values }: Series, direction: number): number {
  const n = times.length;
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const usualGap = gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1];
  const steps = times.map((time) => (time - times[0]) / usualGap);
  const ranks = ranksOf(values);
  // Even in the arcsine, which is Jeffreys's prior for an autoregression.
  const widest = Math.asin(Math.max(LONGEST_PERSISTENCE, Math.exp(-MEMORIES_A_SERIES / n)));
  const fits = DRIFTING_SHARES.flatMap(({ share, weight }) =>
    Array.from({ length: PERSISTENCES }, (_, step) => {
      const { t, restrictedLogLikelihood } = fitLine(
        steps,
        ranks,
        Math.sin((widest * step) / (PERSISTENCES - 1)),
        share,
      );
      const p = twoSidedStudentP(t, n - 2);
      return { p: t * direction > 0 ? p : 2 - p, logWeight: Math.log(weight) + restrictedLogLikelihood };
    }),
  );
  const best = Math.max(...fits.map(({ logWeight }) => logWeight));
  const weights = fits.map(({ logWeight }) => Math.exp(logWeight - best));
  const total = weights.reduce((sum, weight) => sum + weight);
  return Math.min(
    1,
    fits.reduce((sum, { p }, i) => sum + (p * weights[i]) / total, 0),
  );
}
