import { topIndices } from '../../numeric/arrays';
import { withKernels } from '../../numeric/kernels';
import type { WordVectors } from './word-vectors';

const QUANTUM = 4096;
const MOST_POOLED = 1024;
/** Only the commonest stems are offered as neighbours: rarer ones have noisy vectors. */
const MOST_NEIGHBOURS = 16_000;

/** Questions of meaning, answered from word vectors. */
export class Meanings {
  private readonly memory;
  private readonly dimensions: number;
  private readonly rowBytes: number;
  private readonly exactAt: number;
  private readonly directionsAt: number;
  private pooled = 0;

  constructor(readonly vectors: WordVectors) {
    const dimensions = (this.dimensions = vectors.dimensions);
    this.memory = withKernels({
      exact: [Float32Array, vectors.vectors.length],
      coarse: [Int16Array, vectors.vectors.length],
      probe: [Int16Array, dimensions],
      dots: [Float32Array, Math.min(vectors.stems.length, MOST_NEIGHBOURS)],
      bounds: [Uint32Array, 2],
      rows: [Uint32Array, MOST_POOLED],
      weights: [Float32Array, MOST_POOLED],
      sum: [Float32Array, dimensions],
      directions: [Float32Array, 8 * dimensions],
    });
    const { exact, coarse, directions } = this.memory;
    this.rowBytes = dimensions * Float32Array.BYTES_PER_ELEMENT;
    this.exactAt = exact.byteOffset;
    this.directionsAt = directions.byteOffset;
    exact.set(vectors.vectors);
    for (let i = 0; i < exact.length; i++) coarse[i] = exact[i] * QUANTUM;
  }

  rowOf(stem: number): number {
    const { rowOfStem } = this.vectors;
    return stem < rowOfStem.length ? rowOfStem[stem] : -1;
  }

  vectorOf(row: number): Float32Array {
    return this.memory.exact.subarray(row * this.dimensions, (row + 1) * this.dimensions);
  }

  /** The stems nearest to a unit vector, the nearest first. */
  nearest(direction: Float32Array, count: number, leastCosine: number): { stem: number; cosine: number }[] {
    const { kernels, coarse, probe, dots } = this.memory;
    for (let i = 0; i < probe.length; i++) probe[i] = direction[i] * QUANTUM;
    kernels.quantisedDots(coarse.byteOffset, dots.length, this.dimensions, probe.byteOffset, dots.byteOffset);
    return topIndices(dots, count, leastCosine * QUANTUM ** 2).map((row) => ({
      stem: this.vectors.stemOfRow[row],
      cosine: dots[row] / QUANTUM ** 2,
    }));
  }

  /** Adds a word to the pool, if it has a vector. */
  add(row: number, weight: number): void {
    if (row < 0 || this.pooled === MOST_POOLED) return;
    this.memory.rows[this.pooled] = row;
    this.memory.weights[this.pooled++] = weight;
  }

  /** Sums the pool and empties it. Returns the length of the sum. */
  pool(): number {
    const { kernels, bounds, rows, weights, exact, sum } = this.memory;
    bounds[1] = this.pooled;
    this.pooled = 0;
    kernels.multiply(
      bounds.byteOffset,
      rows.byteOffset,
      weights.byteOffset,
      1,
      exact.byteOffset,
      this.dimensions,
      sum.byteOffset,
    );
    return Math.sqrt(kernels.dot(sum.byteOffset, sum.byteOffset, this.dimensions));
  }

  /** Pools, and gives the result as a unit vector. */
  poolDirection(): Float32Array {
    const length = this.pool() || 1;
    const direction = this.memory.sum.slice();
    for (let i = 0; i < direction.length; i++) direction[i] /= length;
    return direction;
  }

  /** Holds a few vectors for `along`, from one of eight slots on. */
  aim(directions: Float32Array[], first = 0): void {
    directions.forEach((direction, i) => this.memory.directions.set(direction, (first + i) * this.dimensions));
  }

  /** The dot product of a word's vector with one of those held by `aim`. */
  rowAlong(row: number, slot: number): number {
    return this.memory.kernels.dot(
      this.exactAt + row * this.rowBytes,
      this.directionsAt + slot * this.rowBytes,
      this.dimensions,
    );
  }

  cosine(row: number, other: number): number {
    return this.memory.kernels.dot(
      this.exactAt + row * this.rowBytes,
      this.exactAt + other * this.rowBytes,
      this.dimensions,
    );
  }

  /** The dot product of the last pooled sum with one of the vectors held by `aim`. */
  along(slot: number): number {
    return this.memory.kernels.dot(
      this.memory.sum.byteOffset,
      this.directionsAt + slot * this.rowBytes,
      this.dimensions,
    );
  }
}
