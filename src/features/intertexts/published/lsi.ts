import { paddedWidth, withKernels } from '../../../numeric/kernels';
import { seededRandom } from '../../../numeric/random';
import type { SparseMatrix } from '../../../numeric/sparse';
import { truncatedSvd } from '../../../numeric/svd';
import { poolNeighbours } from './pooling';

/** Latent semantic indexing (Deerwester et al. 1990) of raw counts. Both arrays are `dimensions` wide. */
export interface LsiSpace {
  dimensions: number;
  terms: Float32Array;
  windows: Float32Array;
}

/** In multiplications, for one pass over the matrix in each iteration. */
const WORK_FOR_ITERATIONS = 4e8;
const MOST_ITERATIONS = 30;
const OVERSAMPLING = 20;
/** Among so many dimensions, the last hardly move a cosine. */
const MANY_DIMENSIONS = 100;
const FEWEST_ITERATIONS = { few: 12, many: 2 };
const LEAST_POOLED_ROWS_A_DIMENSION = 4;

/**
 * Overlapping windows give singular values that lie close together, so the last dimensions settle slowly. Few
 * dimensions or a short source are iterated until they have. Many dimensions of a long one are fitted to pooled windows.
 */
export function fitLsi(matrix: SparseMatrix, dimensions: number, seed: number): LsiSpace {
  const isMany = dimensions >= MANY_DIMENSIONS;
  const affordable = Math.floor(WORK_FOR_ITERATIONS / (matrix.columns.length * (dimensions + OVERSAMPLING)));
  const iterations = Math.max(FEWEST_ITERATIONS[isMany ? 'many' : 'few'], Math.min(MOST_ITERATIONS, affordable));
  const pooled = isMany ? poolNeighbours(matrix) : matrix;
  const fitted = pooled.bounds.length > LEAST_POOLED_ROWS_A_DIMENSION * dimensions ? pooled : matrix;
  const { values, right } = truncatedSvd(fitted, dimensions, seededRandom(seed), {
    iterations,
    oversampling: OVERSAMPLING,
  });
  return { dimensions: values.length, terms: right, windows: project(matrix, right, values.length) };
}

/** matrix · terms */
function project(matrix: SparseMatrix, terms: Float32Array, dimensions: number): Float32Array {
  const rows = matrix.bounds.length - 1;
  const width = paddedWidth(dimensions);
  const { kernels, bounds, columns, values, padded, product } = withKernels({
    bounds: [Uint32Array, rows + 1],
    columns: [Uint32Array, matrix.columns.length],
    values: [Float32Array, matrix.values.length],
    padded: [Float32Array, matrix.columnCount * width],
    product: [Float32Array, rows * width],
  });
  bounds.set(matrix.bounds);
  columns.set(matrix.columns);
  values.set(matrix.values);
  for (let term = 0; term < matrix.columnCount; term++) {
    padded.set(terms.subarray(term * dimensions, (term + 1) * dimensions), term * width);
  }
  kernels.multiply(
    bounds.byteOffset,
    columns.byteOffset,
    values.byteOffset,
    rows,
    padded.byteOffset,
    width,
    product.byteOffset,
  );
  const windows = new Float32Array(rows * dimensions);
  for (let row = 0; row < rows; row++)
    windows.set(product.subarray(row * width, row * width + dimensions), row * dimensions);
  return windows;
}

/** `query` is from each column to its count. */
export function lsiCosines({ dimensions, terms, windows }: LsiSpace, query: Map<number, number>): Float32Array {
  const point = new Float64Array(dimensions);
  for (const [column, count] of query) {
    for (let i = 0; i < dimensions; i++) point[i] += count * terms[column * dimensions + i];
  }
  const length = Math.hypot(...point);
  return new Float32Array(windows.length / dimensions).map((_, row) => {
    let product = 0;
    let squares = 0;
    for (let i = 0; i < dimensions; i++) {
      const value = windows[row * dimensions + i];
      product += value * point[i];
      squares += value * value;
    }
    return product && product / (length * Math.sqrt(squares));
  });
}
