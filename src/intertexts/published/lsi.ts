import { seededRandom } from '../../numeric/random';
import type { SparseMatrix } from '../../numeric/sparse';
import { truncatedSvd } from '../../numeric/svd';

/** Latent semantic indexing (Deerwester et al. 1990) of raw counts. Both arrays are `dimensions` wide. */
export interface LsiSpace {
  dimensions: number;
  terms: Float32Array;
  windows: Float32Array;
}

/**
 * Overlapping windows give singular values that lie close together, so the last dimensions settle slowly. Few
 * dimensions or one book can afford to iterate until they have; among hundreds, the last hardly move a cosine.
 */
const WORK_FOR_ITERATIONS = 4e8;
const [FEWEST_ITERATIONS, MOST_ITERATIONS] = [1, 30];
const OVERSAMPLING = 20;

export function fitLsi(matrix: SparseMatrix, dimensions: number, seed: number): LsiSpace {
  const affordable = Math.floor(WORK_FOR_ITERATIONS / (matrix.columns.length * (dimensions + OVERSAMPLING)));
  const least = dimensions < 100 ? 6 : FEWEST_ITERATIONS;
  const iterations = Math.max(least, Math.min(MOST_ITERATIONS, affordable));
  const { values, left, right } = truncatedSvd(matrix, dimensions, seededRandom(seed), {
    iterations,
    oversampling: OVERSAMPLING,
  });
  for (let at = 0; at < left.length;) for (const value of values) left[at++] *= value;
  return { dimensions: values.length, terms: right, windows: left };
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
