import { twoSidedStudentP } from '../../numeric/distributions';
import { ranksOf } from '../../numeric/ranks';
import type { Series } from './mann-kendall';

const PERSISTENCES = 8;
/** In one series, drift with a longer memory than this, or than a sixth of its length, looks just like a trend. */
const LONGEST_PERSISTENCE = 0.88;
const MEMORIES_A_SERIES = 6;
/** So such drift has little prior weight, and counts only where the other series show it too. */
const SLOW_DRIFT = [1 / 3, 2 / 3].map((beyond) => ({ share: 1, weight: 0.3, reach: 1, beyond }));
/** The share of the noise that drifts, the rest being each period's own, and the prior weight of each. */
const DRIFTING_SHARES = [
  { share: 1, weight: 2 },
  { share: 0.65, weight: 1 },
];
/** The prior counts for as much as this many series. */
const PRIOR_SERIES = 3;
const POOLING_ROUNDS = 30;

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

/** For each kind of noise: the two-sided p of a trend in the series, and how well that kind fits (1 for the best). */
export type DriftFits = { p: number; likelihood: number }[];

const KINDS = DRIFTING_SHARES.flatMap((kind) =>
  Array.from({ length: PERSISTENCES }, (_, step) => ({ ...kind, reach: step / (PERSISTENCES - 1), beyond: 0 })),
).concat(SLOW_DRIFT);

/** Fits a line to the ranks under each kind of noise. `direction` is that of the trend in question, 1 or −1. */
export function driftFits({ times, values }: Series, direction: number): DriftFits {
  const n = times.length;
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const usualGap = gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1];
  const steps = times.map((time) => (time - times[0]) / usualGap);
  const ranks = ranksOf(values);
  // Persistences are even in the arcsine, which is Jeffreys's prior for an autoregression.
  const widest = Math.asin(Math.max(LONGEST_PERSISTENCE, Math.exp(-MEMORIES_A_SERIES / n)));
  const fits = KINDS.map(({ share, reach, beyond }) =>
    fitLine(steps, ranks, Math.sin(widest * reach + (Math.PI / 2 - widest) * beyond), share),
  );
  const best = Math.max(...fits.map((fit) => fit.restrictedLogLikelihood));
  return fits.map(({ t, restrictedLogLikelihood }) => {
    const p = twoSidedStudentP(t, n - 2);
    return { p: t * direction > 0 ? p : 2 - p, likelihood: Math.exp(restrictedLogLikelihood - best) };
  });
}

function normalised(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * The p of each series' trend, allowing for serial correlation.
 *
 * A few dozen periods say little about how persistent their noise is, and the usual corrections, which plug in one
 * estimate, flag far too much in the tail that many topics need. So each p is averaged over the kinds of noise, by
 * how well they fit that series and how common they are among the others (empirical Bayes).
 */
export function pAllowingForDrift(all: DriftFits[]): number[] {
  const base = normalised(KINDS.map(({ weight }) => weight));
  let beliefs = all.map(() => base);
  for (let round = 0; round < POOLING_ROUNDS; round++) {
    const totals = base.map((share, kind) => beliefs.reduce((sum, belief) => sum + belief[kind], PRIOR_SERIES * share));
    beliefs = all.map((fits, series) =>
      normalised(fits.map(({ likelihood }, kind) => likelihood * (totals[kind] - beliefs[series][kind]))),
    );
  }
  return all.map((fits, series) =>
    Math.min(
      1,
      fits.reduce((sum, { p }, kind) => sum + p * beliefs[series][kind], 0),
    ),
  );
}
