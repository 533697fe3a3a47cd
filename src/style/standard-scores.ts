import { paddedWidth } from '../numeric/kernels';

/** Anscombe (1948): the root of a count plus this varies alike whether the word is rare or common. */
const ANSCOMBE = 3 / 8;

/** Turns a text's counts into z-scores among the texts that it was fitted on. */
export class StandardScores {
  /** Each word's mean relative frequency. */
  readonly usual: Float64Array;
  private readonly means: Float64Array;
  private readonly scales: Float64Array;

  /** With `steadied`, a frequency is first put as its root's distance from the root expected at that length. */
  constructor(
    counts: Uint32Array[],
    lengths: number[],
    private readonly steadied: boolean,
  ) {
    const size = counts[0].length;
    this.usual = new Float64Array(size);
    counts.forEach((row, text) => {
      for (let word = 0; word < size; word++) this.usual[word] += row[word] / lengths[text] / counts.length;
    });
    // Welford's update, which gives exactly no variance for a word that all use alike.
    const [means, squares] = [new Float64Array(size), new Float64Array(size)];
    counts.forEach((row, text) => {
      for (let word = 0; word < size; word++) {
        const value = this.frequency(row[word], lengths[text], word);
        const step = value - means[word];
        means[word] += step / (text + 1);
        squares[word] += step * (value - means[word]);
      }
    });
    this.means = means;
    this.scales = squares.map((square) => (square > 1e-24 ? Math.sqrt((counts.length - 1) / square) : 0));
  }

  /** Padded with zeros to the kernels' width. */
  of(counts: Uint32Array, length: number): Float32Array {
    const scores = new Float32Array(paddedWidth(counts.length));
    for (let word = 0; word < counts.length; word++)
      scores[word] = (this.frequency(counts[word], length, word) - this.means[word]) * this.scales[word];
    return scores;
  }

  private frequency(count: number, length: number, word: number): number {
    if (!this.steadied) return count / length;
    return Math.sqrt((count + ANSCOMBE) / length) - Math.sqrt(this.usual[word] + ANSCOMBE / length);
  }
}
