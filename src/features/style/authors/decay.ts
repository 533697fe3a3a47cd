import type { Job } from '../../../base/job';
import type { Random } from '../../../numeric/random';
import { timeOf } from '../../../numeric/years';

const BOOTSTRAP_SAMPLES = 500;
const WINDOW_YEARS = 3;
const MOST_POINTS = 400;
/** Fewer pairs than this give a mean, but no band. */
const FEWEST_PAIRS = 5;
/** Midpoints and medians of years fall on half years. */
const TICKS_A_YEAR = 2;

export type Resampling = 'authors' | 'pairs';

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

/** Sums of similarity and numbers of pairs for each gap, then run together so that any range is one subtraction. */
class Bins {
  readonly sums: Float64Array;
  readonly pairs: Float64Array;

  constructor(size: number) {
    this.sums = new Float64Array(size + 1);
    this.pairs = new Float64Array(size + 1);
  }

  accumulate(): this {
    for (let tick = 1; tick < this.sums.length; tick++) {
      this.sums[tick] += this.sums[tick - 1];
      this.pairs[tick] += this.pairs[tick - 1];
    }
    return this;
  }

  between(from: number, to: number, totals = this.pairs): number {
    return totals[Math.min(totals.length - 1, to * TICKS_A_YEAR + 1)] - totals[Math.max(0, from * TICKS_A_YEAR)];
  }

  /** NaN where there are no pairs. */
  mean(from: number, to: number): number {
    return this.between(from, to, this.sums) / this.between(from, to);
  }
}

/** Each author counts `weights` times. Two copies of one author make no pair. */
function binAuthors(similarities: Float64Array[], ticks: Int32Array, weights: Uint32Array): Bins {
  const bins = new Bins(ticks[ticks.length - 1] + 1);
  const { sums, pairs } = bins;
  const present = new Int32Array(weights.length);
  let count = 0;
  for (let a = 0; a < weights.length; a++) {
    const weight = weights[a];
    if (!weight) continue;
    const row = similarities[a];
    const tick = ticks[a] + 1;
    for (let earlier = 0; earlier < count; earlier++) {
      const b = present[earlier];
      const bin = tick - ticks[b];
      const both = weight * weights[b];
      sums[bin] += both * row[b];
      pairs[bin] += both;
    }
    present[count++] = a;
  }
  return bins.accumulate();
}

function authorSampler(similarities: Float64Array[], ticks: Int32Array, random: Random): () => Bins {
  return () => {
    const weights = new Uint32Array(ticks.length);
    for (let draw = 0; draw < ticks.length; draw++) weights[Math.floor(random() * ticks.length)]++;
    return binAuthors(similarities, ticks, weights);
  };
}

function pairSampler(similarities: Float64Array[], ticks: Int32Array, random: Random): () => Bins {
  const count = (ticks.length * (ticks.length - 1)) / 2;
  const [values, places] = [new Float64Array(count), new Int32Array(count)];
  for (let a = 0, pair = 0; a < ticks.length; a++) {
    for (let b = 0; b < a; b++, pair++) [values[pair], places[pair]] = [similarities[a][b], ticks[a] - ticks[b] + 1];
  }
  return () => {
    const bins = new Bins(ticks[ticks.length - 1] + 1);
    for (let draw = 0; draw < count; draw++) {
      const pair = Math.floor(random() * count);
      bins.sums[places[pair]] += values[pair];
      bins.pairs[places[pair]]++;
    }
    return bins.accumulate();
  };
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
  const observed = binAuthors(similarities, ticks, new Uint32Array(years.length).fill(1));
  const draw = (resampling === 'authors' ? authorSampler : pairSampler)(similarities, ticks, random);
  const samples: Bins[] = [];
  while (samples.length < BOOTSTRAP_SAMPLES) {
    samples.push(draw());
    await job.yieldOrCancel();
  }
  const spreadOf = (statistic: (bins: Bins) => number, pairs: number) => {
    if (pairs < FEWEST_PAIRS) return null;
    const centre = statistic(observed);
    let [count, sum, squares] = [0, 0, 0];
    for (let sample = 0; sample < samples.length; sample++) {
      const step = statistic(samples[sample]) - centre;
      if (Number.isNaN(step)) continue;
      count++;
      sum += step;
      squares += step * step;
    }
    return Math.sqrt(Math.max(0, squares - (sum * sum) / count) / (count - 1));
  };
  const point = (gap: number, from: number, to: number): DecayPoint => {
    const pairs = observed.between(from, to);
    return {
      gap,
      pairs,
      mean: pairs ? observed.mean(from, to) : null,
      sd: spreadOf((bins) => bins.mean(from, to), pairs),
    };
  };

  const span = Math.ceil(timeOf(years[years.length - 1]) - timeOf(years[0]));
  const step = Math.ceil(span / MOST_POINTS) || 1;
  const gaps = Array.from({ length: Math.ceil(span / step) + 1 }, (_, index) => Math.min(span, index * step));
  const close = gaps.find((gap) => 4 * observed.between(0, gap) >= observed.between(0, span))!;
  const excess = (bins: Bins) => bins.mean(0, close) - bins.mean(0, span);
  return {
    overall: observed.mean(0, span),
    within: gaps.map((gap) => point(gap, 0, gap)),
    around: gaps.map((gap) => point(gap, gap - WINDOW_YEARS, gap + WINDOW_YEARS)),
    contemporaries: {
      gap: close,
      mean: observed.mean(0, close),
      moreAlike: excess(observed) > 2 * (spreadOf(excess, observed.between(0, close)) ?? Infinity),
    },
  };
}
