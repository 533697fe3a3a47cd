import { topIndices } from '../../numeric/arrays';
import { withKernels } from '../../numeric/kernels';
import type { WordVectors } from './word-vectors';

const QUANTUM = 4096;
const MOST_POOLED = 1024;
/** Only the commonest stems are offered as neighbours: rarer ones have noisy vectors. */
const MOST_NEIGHBOURS = 16_000;

/** Word vectors in the kernels' memory: cosines, nearest neighbours and pooled sums. */
export class VectorSpace {
  private readonly memory;
  private readonly dimensions: number;
  private readonly rowBytes: number;
  private readonly exactAt: number;
  private readonly directionsAt: number;
  private pooled = 0;

  constructor(readonly table: WordVectors) {
    const dimensions = (this.dimensions = table.dimensions);
    this.memory = withKernels({
      exact: [Float32Array, table.vectors.length],
      coarse: [Int16Array, table.vectors.length],
      query: [Int16Array, dimensions],
      dots: [Float32Array, Math.min(table.stems.length, MOST_NEIGHBOURS)],
      bounds: [Uint32Array, 2],
      rows: [Uint32Array, MOST_POOLED],
      weights: [Float32Array, MOST_POOLED],
      sum: [Float32Array, dimensions],
      directions: [Float32Array, 4 * dimensions],
    });
    const { exact, coarse, directions } = this.memory;
    this.rowBytes = dimensions * Float32Array.BYTES_PER_ELEMENT;
    this.exactAt = exact.byteOffset;
    this.directionsAt = directions.byteOffset;
    exact.set(table.vectors);
    for (let i = 0; i < exact.length; i++) coarse[i] = exact[i] * QUANTUM;
  }

  rowOf(stem: number): number {
    const { rowOfStem } = this.table;
    return stem < rowOfStem.length ? rowOfStem[stem] : -1;
  }

  vectorOf(row: number): Float32Array {
    return this.memory.exact.subarray(row * this.dimensions, (row + 1) * this.dimensions);
  }

  /** The stems nearest to a unit vector, the nearest first. */
  nearest(direction: Float32Array, count: number, leastCosine: number): { stem: number; cosine: number }[] {
    const { kernels, coarse, query, dots } = this.memory;
    for (let i = 0; i < query.length; i++) query[i] = direction[i] * QUANTUM;
    kernels.quantisedDots(coarse.byteOffset, dots.length, this.dimensions, query.byteOffset, dots.byteOffset);
    return topIndices(dots, count, leastCosine * QUANTUM ** 2).map((row) => ({
      stem: this.table.stemOfRow[row],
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

  /** Holds up to four vectors for `dot`. */
  load(directions: Float32Array[]): void {
    directions.forEach((direction, i) => this.memory.directions.set(direction, i * this.dimensions));
  }

  /** The dot product of a word's vector with one of those held by `load`. */
  rowDot(row: number, slot: number): number {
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

  /** The dot product of the last pooled sum with one of the vectors held by `load`. */
  dot(slot: number): number {
    return this.memory.kernels.dot(
      this.memory.sum.byteOffset,
      this.directionsAt + slot * this.rowBytes,
      this.dimensions,
    );
  }
}
