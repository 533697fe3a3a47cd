import { ranksOf } from '../../../numeric/ranks';
import { correlation, upperTailOfCorrelation } from './correlation';
import type { Series } from './mann-kendall';

/** The smoother looks this share of the series to either side. */
const SMOOTHING = 1 / 30;
/** A rise and fall means that the share was, and is again, at most this much of its peak. */
const FOOT = 0.5;
const FEWEST_AT_FOOT = 2;
const MOST_OF_THE_WAY = 0.6;

/** The highest twentieth of the periods, and at least one, are cut to the level of the next: a spike is no course. */
function winsorised(values: number[]): number[] {
  const ceiling = values.toSorted((a, b) => b - a)[Math.ceil(values.length / 20)];
  return ceiling > 0 ? values.map((value) => Math.min(value, ceiling)) : values;
}

/** A mean over neighbouring periods, with Gaussian weights in real time. */
function smoothed({ times, values: raw }: Series): number[] {
  const values = winsorised(raw);
  const span = times[times.length - 1] - times[0];
  const width = span * Math.max(SMOOTHING, 1 / (times.length - 1));
  return times.map((centre) => {
    let [sum, weights] = [0, 0];
    for (let i = 0; i < times.length; i++) {
      const distance = (times[i] - centre) / width;
      if (Math.abs(distance) > 3) continue;
      const weight = Math.exp((-distance * distance) / 2);
      sum += weight * values[i];
      weights += weight;
    }
    return sum / weights;
  });
}

/**
 * The period at which a series peaks, if it rises to it and falls from it, with the chance that periods in random
 * order would put so high a stretch anywhere. It describes what happened; it does not rule out drift.
 */
export function riseAndFall(series: Series): { peak: number; p: number } | null {
  const curve = smoothed(series);
  const n = curve.length;
  const peak = curve.indexOf(Math.max(...curve));
  const isLow = (value: number) => value <= FOOT * curve[peak];
  const before = curve.findLastIndex((value, i) => i < peak && isLow(value));
  const after = curve.findIndex((value, i) => i > peak && isLow(value));
  const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value / values.length, 0);
  const feet = [series.values.slice(0, before + 1), after < 0 ? [] : series.values.slice(after)];
  if (!feet.every((foot) => foot.length >= FEWEST_AT_FOOT && isLow(meanOf(foot)))) return null;
  const r = correlation(
    ranksOf(series.values),
    curve.map((_, i) => Number(i > before && i < after)),
  );
  return r === null ? null : { peak, p: Math.min(1, (upperTailOfCorrelation(r, n) * n * (n - 1)) / 2) };
}

/**
 * The period at which a rise began: the foot of the ramp (level, rising, level) that best fits the climb, up to where
 * the series first gets most of the way to its top. So whatever comes after that cannot move the date.
 */
export function onsetOf(series: Series): number {
  const curve = smoothed(series);
  const peak = curve.indexOf(Math.max(...curve));
  const base = Math.min(...curve.slice(0, peak + 1));
  const low = curve.indexOf(base);
  const isHigh = (value: number) => value >= base + MOST_OF_THE_WAY * (curve[peak] - base);
  const reached = curve.findIndex((value, i) => i >= low && isHigh(value));
  // The curve looks ahead, so it can be high before any period is.
  const last = Math.max(
    reached,
    series.values.findIndex((value, i) => i >= reached && isHigh(value)),
  );
  const [times, values] = [series.times, winsorised(series.values)];
  const n = last + 1;
  const mean = values.slice(0, n).reduce((sum, value) => sum + value, 0) / n;
  const later = new Float64Array(n + 1);
  for (let i = last; i >= 0; i--) later[i] = later[i + 1] + values[i] - mean;
  let best = { foot: 0, fit: 0 };
  for (let foot = 0; foot < last; foot++) {
    let [sum, squares, products] = [0, 0, 0];
    for (let top = foot + 1; top <= last; top++) {
      const height = times[top] - times[foot];
      sum += height;
      squares += height * height;
      products += height * (values[top] - mean);
      const level = last - top;
      const spread = squares + level * height * height - (sum + level * height) ** 2 / n;
      const fit = (products + height * later[top + 1]) / Math.sqrt(spread);
      if (fit > best.fit) best = { foot, fit };
    }
  }
  // The foot is the last period at the old level, unless the series rises from its start.
  return best.foot && Math.min(last, best.foot + 1);
}
