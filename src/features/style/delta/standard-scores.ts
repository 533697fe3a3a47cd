import type { Job } from '../../../base/job';
import { kernelsOf } from '../../../numeric/linear-memory';
import code from './standard-scores.as.ts?wasm';

/** Anscombe (1948): the root of a count plus this varies alike whether the word is rare or common. */
const ANSCOMBE = 3 / 8;

const withKernels = kernelsOf<Record<'standardise' | 'rescale', (...sizesAndAddresses: number[]) => void>>(code);

export interface Scaling {
  /** A frequency is first put as its root's distance from the root expected at that length. */
  steadied: boolean;
  /** Added to each word's variance, so that a word which hardly varies is not magnified. */
  leastVariance: number;
}

/** Turns a text's counts into z-scores among the texts that it was fitted on. */
export class StandardScores {
  private readonly memory;

  private constructor(
    /** Of the results, which are padded with zeros. */
    width: number,
    private readonly steadied: boolean,
  ) {
    const vector = [Float32Array, width] as const;
    this.memory = withKernels({
      counts: [Uint32Array, width],
      usual: vector,
      means: vector,
      scales: vector,
      out: vector,
    });
  }

  static async fitted(
    counts: Uint32Array[],
    lengths: number[],
    width: number,
    { steadied, leastVariance }: Scaling,
    job: Job,
  ): Promise<StandardScores> {
    const scores = new StandardScores(width, steadied);
    const { length: size } = counts[0];
    const [usual, means, squares] = [0, 0, 0].map(() => new Float64Array(size));
    counts.forEach((row, text) => {
      const share = 1 / lengths[text] / counts.length;
      for (let word = 0; word < size; word++) usual[word] += row[word] * share;
    });
    scores.memory.usual.set(usual);
    scores.memory.scales.fill(1);
    for (const [text, row] of counts.entries()) {
      addToSpread(scores.of(row, lengths[text]), text + 1, means, squares);
      await job.yieldOrCancel();
    }
    const scaleOf = (square: number, word: number) =>
      // Frequencies that differ only by rounding have no spread.
      square > counts.length * (1e-6 * (steadied ? Math.sqrt(usual[word]) : usual[word])) ** 2
        ? 1 / Math.sqrt(square / (counts.length - 1) + leastVariance)
        : 0;
    scores.memory.means.set(means);
    scores.memory.scales.fill(0).set(squares.map(scaleOf));
    return scores;
  }

  /** Each word's mean relative frequency. */
  get usual(): Float32Array {
    return this.memory.usual;
  }

  /** With `norm`, scaled to that length. The next call overwrites them. */
  of(row: Uint32Array, length: number, norm?: number): Float32Array {
    const { kernels, counts, usual, means, scales, out } = this.memory;
    counts.set(row);
    const addresses = [counts, usual, means, scales].map(({ byteOffset }) => byteOffset);
    kernels.standardise(...addresses, out.length, length, this.steadied ? ANSCOMBE / length : 0, out.byteOffset);
    if (norm) kernels.rescale(out.byteOffset, out.length, norm);
    return out;
  }
}

/** Welford's update. */
function addToSpread(values: Float32Array, textsSoFar: number, means: Float64Array, squares: Float64Array): void {
  const share = 1 / textsSoFar;
  for (let word = 0; word < means.length; word++) {
    const step = values[word] - means[word];
    means[word] += step * share;
    squares[word] += step * (values[word] - means[word]);
  }
}
