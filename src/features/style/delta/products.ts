import { kernelsOf } from '../../../numeric/linear-memory';
import code from './products.as.ts?wasm';
import { rowsOf } from '../../../numeric/vectors';

/** The most queries at a time: they stay in the processor's cache while the rows pass by. */
export const BATCH = 32;
const SCALE = 32767;

type Kernels = Record<'products' | 'quantise', (...sizesAndAddresses: number[]) => void>;

const withProductKernels = kernelsOf<Kernels>(code);

const inFours = (count: number) => 4 * Math.ceil(count / 4);

/**
 * Dot products with fixed rows, in 16-bit integers: several times as quick as in floats, and right to about 0.00002.
 * No vector may be longer than 1, and their width is a multiple of 8.
 */
export class Products {
  private readonly kernels: Kernels;
  private readonly count: number;
  private readonly staging: Float32Array;
  private readonly queries: Int16Array;
  private readonly rows: Int16Array;
  private readonly out: Float32Array;

  constructor(rows: Float32Array[]) {
    const [width, count] = [rows[0].length, inFours((this.count = rows.length))];
    const memory = withProductKernels({
      staging: [Float32Array, width],
      queries: [Int16Array, BATCH * width],
      rows: [Int16Array, count * width],
      out: [Float32Array, BATCH * count],
    });
    ({ kernels: this.kernels, staging: this.staging, queries: this.queries, rows: this.rows, out: this.out } = memory);
    this.quantise(rows, this.rows);
  }

  /** For each query, its products with the first `count` rows. The next call overwrites them. */
  with(queries: Float32Array[], count = this.count): Float32Array[] {
    const { kernels, rows, out, staging } = this;
    this.quantise(queries, this.queries);
    kernels.products(
      rows.byteOffset,
      inFours(count),
      this.queries.byteOffset,
      queries.length,
      2 * staging.length,
      SCALE ** -2,
      out.byteOffset,
    );
    return rowsOf(out.subarray(0, queries.length * inFours(count)), inFours(count));
  }

  private quantise(vectors: Float32Array[], target: Int16Array): void {
    const { kernels, staging } = this;
    vectors.forEach((vector, index) => {
      staging.set(vector);
      kernels.quantise(staging.byteOffset, staging.length, SCALE, target.byteOffset + 2 * index * staging.length);
    });
  }
}
