import type { Job } from '../../base/job';
import { multiplyDense, paddedWidth, withKernels } from '../../numeric/kernels';
import type { Random } from '../../numeric/random';
import { addScaled, dot, normalise, rowsOf } from './vectors';

export const DIRECTIONS = 32;
const ITERATIONS = 7;
const BLOCK = 64;
/** What is left of a vector, once it is this much shorter, is rounding error. */
const NEGLIGIBLE = 1e-5;

/** Gram and Schmidt's method, taken twice for accuracy. A vector that depends on the earlier ones becomes zero. */
function orthonormalise(vectors: Float32Array[]): void {
  vectors.forEach((vector, index) => {
    const earlier = vectors.slice(0, index);
    normalise(vector);
    for (const other of [...earlier, ...earlier]) addScaled(vector, other, -dot(other, vector));
    if (dot(vector, vector) < NEGLIGIBLE ** 2) vector.fill(0);
    normalise(vector);
  });
}

/**
 * The directions in which the rows of a dense matrix vary most, by subspace iteration (Halko, Martinsson and Tropp
 * 2011), and each row's place along them. The matrix is held once; a sparse decomposition would hold it six times.
 */
export async function mainDirections(
  { count, size, rowAt }: { count: number; size: number; rowAt: (row: number) => Float32Array },
  random: Random,
  job: Job,
): Promise<{ directions: Float32Array[]; places: Float32Array; variance: number }> {
  const width = paddedWidth(size);
  const { kernels, matrix, columns, places, turned, part, sum } = withKernels({
    matrix: [Float32Array, count * width],
    columns: [Float32Array, width * DIRECTIONS],
    places: [Float32Array, count * DIRECTIONS],
    turned: [Float32Array, DIRECTIONS * BLOCK],
    part: [Float32Array, DIRECTIONS * width],
    sum: [Float32Array, DIRECTIONS * width],
  });
  let variance = 0;
  for (const [index, row] of rowsOf(matrix, width).entries()) {
    row.set(rowAt(index));
    variance += dot(row, row);
    await job.yieldOrCancel();
  }
  const directions = rowsOf(sum, width);
  for (const direction of directions) for (let i = 0; i < size; i++) direction[i] = random() - 0.5;
  for (let iteration = 0; iteration <= ITERATIONS; iteration++) {
    job.report('Laying out the map', iteration / (ITERATIONS + 1));
    orthonormalise(directions);
    kernels.transpose(sum.byteOffset, DIRECTIONS, width, columns.byteOffset);
    if (iteration < ITERATIONS) sum.fill(0);
    for (let first = 0; first < count; first += BLOCK) {
      const rows = Math.min(BLOCK, count - first);
      const block = matrix.subarray(first * width, (first + rows) * width);
      const along = places.subarray(first * DIRECTIONS);
      multiplyDense(kernels, block, columns, width, along);
      await job.yieldOrCancel();
      if (iteration === ITERATIONS) continue;
      kernels.transpose(along.byteOffset, rows, DIRECTIONS, turned.byteOffset);
      multiplyDense(kernels, turned.subarray(0, DIRECTIONS * rows), block, rows, part);
      addScaled(sum, part);
    }
  }
  return { directions, places, variance };
}
