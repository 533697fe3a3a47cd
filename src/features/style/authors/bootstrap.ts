import type { Job } from '../../../base/job';
import { kernelsOf } from '../../../numeric/linear-memory';
import type { Random } from '../../../numeric/random';
import code from './bootstrap.as.ts?wasm';

/** A multiple of 4, for the kernel. */
const SAMPLES = 500;

const withKernels = kernelsOf<{ addPairs(...sizesAndAddresses: number[]): void }>(code);

export type Resampling = 'authors' | 'pairs';

/** For each gap in ticks and each sample, running totals of similarity and of pairs: any range is one subtraction. */
export class GapTotals {
  private readonly sums: Float64Array;
  private readonly pairs: Float64Array;
  private readonly gaps: number;

  /** From a row of `samples` for each gap. */
  constructor(
    sums: ArrayLike<number>,
    pairs: ArrayLike<number>,
    readonly samples: number,
  ) {
    this.gaps = sums.length / samples;
    [this.sums, this.pairs] = [sums, pairs].map((bins) => {
      const totals = new Float64Array(bins.length + samples);
      totals.set(bins, samples);
      for (let at = samples; at < totals.length; at++) totals[at] += totals[at - samples];
      return totals;
    });
  }

  /** Of the first sample. Both ends are included. */
  pairsBetween(from: number, to: number): number {
    return this.pairs[this.rowOf(to + 1)] - this.pairs[this.rowOf(from)];
  }

  /** Each sample's mean similarity; NaN where it has no pairs. */
  meansBetween(from: number, to: number, means: Float64Array = new Float64Array(this.samples)): Float64Array {
    const { sums, pairs } = this;
    const [low, high] = [this.rowOf(from), this.rowOf(to + 1)];
    for (let sample = 0; sample < means.length; sample++)
      means[sample] = (sums[high + sample] - sums[low + sample]) / (pairs[high + sample] - pairs[low + sample]);
    return means;
  }

  private rowOf(gap: number): number {
    return Math.max(0, Math.min(this.gaps, gap)) * this.samples;
  }
}

/** Each pair's similarity and its gap. The authors are in date order, at `ticks`. */
function pairsOf(similarities: Float64Array[], ticks: Int32Array) {
  const count = (ticks.length * (ticks.length - 1)) / 2;
  const [values, gaps] = [new Float64Array(count), new Int32Array(count)];
  for (let a = 0, pair = 0; a < ticks.length; a++) {
    for (let b = 0; b < a; b++, pair++) {
      values[pair] = similarities[a][b];
      gaps[pair] = ticks[a] - ticks[b];
    }
  }
  return { values, gaps };
}

/** Bins so many samples of the pairs, of which `pairAt` gives each draw. */
async function binPairs(
  similarities: Float64Array[],
  ticks: Int32Array,
  samples: number,
  pairAt: (draw: number, count: number) => number,
  job: Job,
): Promise<GapTotals> {
  const { values, gaps } = pairsOf(similarities, ticks);
  const [sums, pairs] = [0, 0].map(() => new Float64Array((ticks[ticks.length - 1] + 1) * samples));
  for (let sample = 0; sample < samples; sample++) {
    for (let draw = 0; draw < values.length; draw++) {
      const pair = pairAt(draw, values.length);
      sums[gaps[pair] * samples + sample] += values[pair];
      pairs[gaps[pair] * samples + sample]++;
    }
    await job.yieldOrCancel();
  }
  return new GapTotals(sums, pairs, samples);
}

export const observedTotals = (similarities: Float64Array[], ticks: Int32Array, job: Job): Promise<GapTotals> =>
  binPairs(similarities, ticks, 1, (draw) => draw, job);

/** Where authors are resampled, two copies of one make no pair. */
export async function resampledTotals(
  similarities: Float64Array[],
  ticks: Int32Array,
  resampling: Resampling,
  random: Random,
  job: Job,
): Promise<GapTotals> {
  if (resampling === 'pairs')
    return binPairs(similarities, ticks, SAMPLES, (_, count) => Math.floor(random() * count), job);
  const { length } = ticks;
  const bins = [Float32Array, (ticks[length - 1] + 1) * SAMPLES] as const;
  const { kernels, row, gaps, weights, sums, pairs } = withKernels({
    row: [Float32Array, length],
    gaps: [Uint32Array, length],
    weights: [Float32Array, length * SAMPLES],
    sums: bins,
    pairs: bins,
  });
  for (let sample = 0; sample < SAMPLES; sample++)
    for (let draw = 0; draw < length; draw++) weights[Math.floor(random() * length) * SAMPLES + sample]++;
  for (let author = 1; author < length; author++) {
    row.set(similarities[author].subarray(0, author));
    for (let other = 0; other < author; other++) gaps[other] = ticks[author] - ticks[other];
    kernels.addPairs(
      author,
      row.byteOffset,
      gaps.byteOffset,
      weights.byteOffset,
      SAMPLES,
      sums.byteOffset,
      pairs.byteOffset,
    );
    await job.yieldOrCancel();
  }
  return new GapTotals(sums, pairs, SAMPLES);
}
