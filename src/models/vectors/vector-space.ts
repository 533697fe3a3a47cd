import { topIndices } from '../../numeric/arrays';
import { kernelsOf } from '../../numeric/linear-memory';
import { rowsOf } from '../../numeric/vectors';
import code from './vector-space.as.ts?wasm';
import type { WordVectors } from './word-vectors';

/** What stands for 1. Vectors are kept in 16 bits, since fetching them takes longer than multiplying them. */
const UNIT = 2 ** 14;
const MOST_POOLED = 1024;
/** Only the commonest stems are offered as neighbours: rarer ones have noisy vectors. */
const MOST_NEIGHBOURS = 16_000;
/** The vectors that are held by `load`, and those whose neighbours are looked for together. */
const AT_ONCE = 4;

/** See vector-space.as.ts for their arguments. */
const withVectorKernels =
  kernelsOf<Record<'dot' | 'dotsWithFour' | 'pool' | 'quantise', (...numbers: number[]) => number>>(code);

export interface Neighbour {
  stem: number;
  cosine: number;
}

/** Word vectors in the kernels' memory: cosines, nearest neighbours and pooled sums. */
export class VectorSpace {
  private readonly memory;
  private readonly dimensions: number;
  /** Addresses, and the bytes from one vector to the next. */
  private readonly at: Record<'words' | 'loaded' | 'direction' | 'rows' | 'weights' | 'floats', number>;
  private readonly stride: number;
  private pooled = 0;

  constructor(readonly table: WordVectors) {
    const dimensions = (this.dimensions = table.dimensions);
    const { words, loaded, direction, rows, weights, floats } = (this.memory = withVectorKernels({
      words: [Int16Array, table.vectors.length],
      loaded: [Int16Array, AT_ONCE * dimensions],
      sought: [Int16Array, AT_ONCE * dimensions],
      dots: [Float32Array, AT_ONCE * Math.min(table.stems.length, MOST_NEIGHBOURS)],
      rows: [Uint32Array, MOST_POOLED],
      weights: [Float32Array, MOST_POOLED],
      floats: [Float32Array, dimensions],
      direction: [Int16Array, dimensions],
    }));
    this.at = {
      words: words.byteOffset,
      loaded: loaded.byteOffset,
      direction: direction.byteOffset,
      rows: rows.byteOffset,
      weights: weights.byteOffset,
      floats: floats.byteOffset,
    };
    this.stride = dimensions * Int16Array.BYTES_PER_ELEMENT;
    this.store(rowsOf(table.vectors, dimensions), words);
  }

  rowOf(stem: number): number {
    const { rowOfStem } = this.table;
    return stem < rowOfStem.length ? rowOfStem[stem] : -1;
  }

  vectorOf(row: number): Float32Array {
    return this.table.vectors.subarray(row * this.dimensions, (row + 1) * this.dimensions);
  }

  /** For each of some unit vectors, the stems nearest to it, the nearest first. */
  nearest(directions: Float32Array[], count: number, leastCosine: number): Neighbour[][] {
    const { kernels, sought, dots } = this.memory;
    const rows = dots.length / AT_ONCE;
    return directions.map((_, index) => {
      const lane = index % AT_ONCE;
      if (!lane) {
        this.store(directions.slice(index, index + AT_ONCE), sought);
        kernels.dotsWithFour(this.at.words, rows, this.dimensions, sought.byteOffset, dots.byteOffset);
      }
      const own = dots.subarray(lane * rows, (lane + 1) * rows);
      return topIndices(own, count, leastCosine * UNIT ** 2).map((row) => ({
        stem: this.table.stemOfRow[row],
        cosine: own[row] / UNIT ** 2,
      }));
    });
  }

  /** Adds a word to the pool, if it has a vector. */
  add(row: number, weight: number): void {
    if (row < 0 || this.pooled === MOST_POOLED) return;
    this.memory.rows[this.pooled] = row;
    this.memory.weights[this.pooled++] = weight;
  }

  /** Sums the pool and empties it. Returns the length of the sum. */
  pool(): number {
    const { memory, at, dimensions } = this;
    const length = memory.kernels.pool(at.words, dimensions, at.rows, at.weights, this.pooled, at.floats);
    memory.kernels.quantise(at.floats, dimensions, length && UNIT / length, at.direction);
    this.pooled = 0;
    return length / UNIT;
  }

  /** Pools, and gives the result as a unit vector. */
  poolDirection(): Float32Array {
    const length = UNIT * this.pool() || 1;
    return this.memory.floats.map((value) => value / length);
  }

  /** Holds up to four vectors, none longer than 1, for `rowDot` and `poolDot`. */
  load(directions: Float32Array[]): void {
    this.store(directions, this.memory.loaded);
  }

  /** The dot product of a word's vector with one of those held by `load`. */
  rowDot(row: number, slot: number): number {
    return this.dot(this.at.words + row * this.stride, this.at.loaded + slot * this.stride);
  }

  /** The same for the direction of the last pooled sum. */
  poolDot(slot: number): number {
    return this.dot(this.at.direction, this.at.loaded + slot * this.stride);
  }

  cosine(row: number, other: number): number {
    return this.dot(this.at.words + row * this.stride, this.at.words + other * this.stride);
  }

  private dot(address: number, other: number): number {
    return this.memory.kernels.dot(address, other, this.dimensions) / UNIT ** 2;
  }

  private store(vectors: Float32Array[], { byteOffset }: Int16Array): void {
    vectors.forEach((vector, index) => {
      this.memory.floats.set(vector);
      this.memory.kernels.quantise(this.at.floats, this.dimensions, UNIT, byteOffset + index * this.stride);
    });
  }
}
