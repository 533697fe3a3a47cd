import { twoSidedStudentP } from '../../../numeric/distributions';
import type { Series } from './mann-kendall';

/** The kinds of noise: how much of a usual step's variance is a random walk, the rest being each period's own. */
const WALKING_SHARES = [0, 0.003, 0.01, 0.03, 0.1, 0.3, 0.6, 1];

/**
 * A line fitted by generalised least squares, where the noise is a random walk in real time plus white noise (the local
 * level model). A Kalman filter whitens the intercept, the times and the values alike, in one pass.
 */
function fitLine(times: number[], values: ArrayLike<number>, share: number) {
  const n = times.length;
  let [one, time, value] = [0, 0, 0];
  let [oo, ot, ov, tt, tv, vv] = [0, 0, 0, 0, 0, 0];
  let [variance, logDeterminant] = [0, 0];
  for (let i = 0; i < n; i++) {
    variance += share * (i ? times[i] - times[i - 1] : 1);
    const spread = variance + 1 - share;
    const [o, t, v] = [1 - one, times[i] - time, values[i] - value];
    oo += (o * o) / spread;
    ot += (o * t) / spread;
    ov += (o * v) / spread;
    tt += (t * t) / spread;
    tv += (t * v) / spread;
    vv += (v * v) / spread;
    logDeterminant += Math.log(spread);
    const gain = variance / spread;
    [one, time, value] = [one + gain * o, time + gain * t, value + gain * v];
    variance *= 1 - gain;
  }
  const information = tt - (ot * ot) / oo;
  const slope = (tv - (ot * ov) / oo) / information;
  const residual = Math.max(1e-12 * vv, vv - (ov * ov) / oo - slope * slope * information);
  return {
    t: slope * Math.sqrt((information * (n - 2)) / residual),
    restrictedLogLikelihood: -(logDeterminant + Math.log(oo * information) + (n - 2) * Math.log(residual)) / 2,
  };
}

/**
 * The two-sided p of a trend that is more than drift.
 *
 * A few dozen periods say little about how much of their noise is a random walk, and a test that plugs in one estimate
 * flags far too much. So p is averaged over the kinds of noise, by how well each fits.
 */
export function pAllowingForDrift({ times, values }: Series, direction: number): number {
  if (values.every((value) => value === values[0])) return 1;
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const usualGap = gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1];
  const steps = times.map((time) => (time - times[0]) / usualGap);
  // The root keeps the high periods of a rare theme from passing for all of its noise.
  const roots = values.map(Math.sqrt);
  const fits = WALKING_SHARES.map((share) => fitLine(steps, roots, share));
  const best = Math.max(...fits.map((fit) => fit.restrictedLogLikelihood));
  let [sum, weights] = [0, 0];
  for (const { t, restrictedLogLikelihood } of fits) {
    const [p, weight] = [twoSidedStudentP(t, times.length - 2), Math.exp(restrictedLogLikelihood - best)];
    sum += weight * (t * direction > 0 ? p : 2 - p);
    weights += weight;
  }
  return Math.min(1, sum / weights);
}
