import type { Job } from '../../../base/job';
import { paddedWidth } from '../../../numeric/kernels';

/** Anscombe (1948): the root of a count plus this varies alike whether the word is rare or common. */
const ANSCOMBE = 3 / 8;

/** Turns a text's counts into z-scores among the texts that it was fitted on. */
export class StandardScores {
  /** Each word's mean relative frequency. */
  readonly usual: Float64Array;
  private readonly means: Float64Array;
  private readonly scales: Float64Array;
  private readonly values: Float64Array;

  private constructor(
    size: number,
    private readonly steadied: boolean,
  ) {
    [this.usual, this.means, this.scales, this.values] = [0, 0, 0, 0].map(() => new Float64Array(size));
  }

  /** With `steadied`, a frequency is first put as its root's distance from the root expected at that length. */
  static async fitted(counts: Uint32Array[], lengths: number[], steadied: boolean, job: Job): Promise<StandardScores> {
    const scores = new StandardScores(counts[0].length, steadied);
    const squares = new Float64Array(counts[0].length);
    for (const [text, row] of counts.entries()) {
      scores.addToUsual(row, lengths[text], counts.length);
      await job.yieldOrCancel();
    }
    for (const [text, row] of counts.entries()) {
      scores.addToSpread(row, lengths[text], text + 1, squares);
      await job.yieldOrCancel();
    }
    scores.scales.set(squares.map((square) => (square > 1e-24 ? Math.sqrt((counts.length - 1) / square) : 0)));
    return scores;
  }

  /** Padded with zeros to the kernels' width. */
  of(counts: Uint32Array, length: number): Float32Array {
    const scores = new Float32Array(paddedWidth(counts.length));
    const { means, scales } = this;
    const values = this.frequencies(counts, length);
    for (let word = 0; word < counts.length; word++) scores[word] = (values[word] - means[word]) * scales[word];
    return scores;
  }

  private addToUsual(row: Uint32Array, length: number, texts: number): void {
    for (let word = 0; word < row.length; word++) if (row[word]) this.usual[word] += row[word] / length / texts;
  }

  /** Welford's update, which gives exactly no variance for a word that all use alike. */
  private addToSpread(row: Uint32Array, length: number, textsSoFar: number, squares: Float64Array): void {
    const { means } = this;
    const values = this.frequencies(row, length);
    for (let word = 0; word < row.length; word++) {
      const value = values[word];
      const step = value - means[word];
      means[word] += step / textsSoFar;
      squares[word] += step * (value - means[word]);
    }
  }

  /** The next call overwrites them. */
  private frequencies(counts: Uint32Array, length: number): Float64Array {
    const { values, usual, steadied } = this;
    const floor = ANSCOMBE / length;
    const ofNone = Math.sqrt(floor);
    for (let word = 0; word < counts.length; word++) {
      const count = counts[word];
      values[word] = steadied
        ? (count ? Math.sqrt((count + ANSCOMBE) / length) : ofNone) - Math.sqrt(usual[word] + floor)
        : count / length;
    }
    return values;
  }
}
