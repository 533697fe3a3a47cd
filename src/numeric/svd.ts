import { CholeskyDecomposition, EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { multiplyDense, paddedWidth, withKernels } from './kernels';
import type { Random } from './random';
import { transposeInto, type SparseMatrix } from './sparse';
import { invertLower } from './triangular';

/** A ≈ left · diag(values) · rightᵀ. Both are `values.length` wide, row by row. */
export interface Svd {
  /** Greatest first. Fewer than asked for where the matrix's rank is less. */
  values: number[];
  left: Float32Array;
  right: Float32Array;
}

/** Rows of a Gram matrix's sum that are added in single precision. */
const GRAM_BLOCK = 128;
/** Singular values below this share of the greatest are rounding error. */
const NEGLIGIBLE = 1e-3;

/**
 * Randomised subspace iteration (Halko, Martinsson and Tropp 2011, algorithm 4.4). The tall products run in SIMD
 * kernels, and `ml-matrix` takes the small core. More `iterations` sharpen the last dimensions.
 */
export function truncatedSvd(
  matrix: SparseMatrix,
  dimensions: number,
  random: Random,
  { iterations = 4, oversampling = 16 } = {},
): Svd {
  const rowCount = matrix.bounds.length - 1;
  const { columnCount } = matrix;
  const entries = matrix.bounds[rowCount];
  const width = paddedWidth(Math.min(dimensions + oversampling, rowCount, columnCount) || 1);
  const memory = withKernels({
    bounds: [Uint32Array, rowCount + 1],
    columns: [Uint32Array, entries],
    values: [Float32Array, entries],
    transposedBounds: [Uint32Array, columnCount + 1],
    transposedColumns: [Uint32Array, entries],
    transposedValues: [Float32Array, entries],
    left: [Float32Array, rowCount * width],
    right: [Float32Array, columnCount * width],
    block: [Float32Array, GRAM_BLOCK * width],
    core: [Float32Array, width * width],
  });
  const { kernels, left, right, block, core } = memory;
  const forward = { bounds: memory.bounds, columns: memory.columns, values: memory.values };
  const backward = {
    bounds: memory.transposedBounds,
    columns: memory.transposedColumns,
    values: memory.transposedValues,
  };
  forward.bounds.set(matrix.bounds);
  forward.columns.set(matrix.columns.subarray(0, entries));
  forward.values.set(matrix.values.subarray(0, entries));
  transposeInto(matrix, backward);

  const apply = ({ bounds, columns, values }: typeof forward, dense: Float32Array, out: Float32Array) =>
    kernels.multiply(
      bounds.byteOffset,
      columns.byteOffset,
      values.byteOffset,
      bounds.length - 1,
      dense.byteOffset,
      width,
      out.byteOffset,
    );

  function forEachBlock(tall: Float32Array, visit: (rows: Float32Array, scratch: Float32Array) => void): void {
    for (let start = 0; start < tall.length; start += block.length) {
      const rows = tall.subarray(start, start + block.length);
      visit(rows, block.subarray(0, rows.length));
    }
  }

  function gram(tall: Float32Array): Matrix {
    const sum = new Float64Array(core.length);
    forEachBlock(tall, (rows, transposed) => {
      kernels.transpose(rows.byteOffset, rows.length / width, width, transposed.byteOffset);
      multiplyDense(kernels, transposed, rows, rows.length / width, core);
      for (let i = 0; i < sum.length; i++) sum[i] += core[i];
    });
    return Matrix.from1DArray(width, width, sum);
  }

  function transform(tall: Float32Array, by: Matrix): void {
    core.set(by.to1DArray());
    forEachBlock(tall, (rows, product) => {
      multiplyDense(kernels, rows, core, width, product);
      rows.set(product);
    });
  }

  /** Cholesky QR. The shift keeps it defined for dependent columns; it is relative to each, or short ones would fade. */
  function orthonormalise(tall: Float32Array, shift: number): void {
    const products = gram(tall);
    for (let i = 0; i < width; i++) products.set(i, i, products.get(i, i) * (1 + shift) + Number.MIN_VALUE);
    const inverse = Matrix.zeros(width, width);
    invertLower(new CholeskyDecomposition(products).lowerTriangularMatrix).forEach((values, row) =>
      values.forEach((value, column) => inverse.set(column, row, value)),
    );
    transform(tall, inverse);
  }

  if (!entries) return { values: [], left: new Float32Array(), right: new Float32Array() };
  for (let i = 0; i < right.length; i++) right[i] = random() - 0.5;
  apply(forward, right, left);
  for (let iteration = 0; iteration < iterations; iteration++) {
    apply(backward, left, right);
    orthonormalise(right, 1e-5);
    apply(forward, right, left);
  }
  orthonormalise(left, 1e-5);
  orthonormalise(left, 3e-6);
  apply(backward, left, right);

  const eigen = new EigenvalueDecomposition(gram(right), { assumeSymmetric: true });
  const singular = eigen.realEigenvalues.map((value) => Math.sqrt(Math.max(0, value))).reverse();
  const values = singular.slice(0, dimensions).filter((value) => value > NEGLIGIBLE * singular[0]);
  const rotation = eigen.eigenvectorMatrix.flipRows();
  transform(left, rotation);
  transform(right, rotation.divRowVector(singular.map((value) => value || 1)));
  return { values, left: firstColumns(left, width, values.length), right: firstColumns(right, width, values.length) };
}

function firstColumns(tall: Float32Array, width: number, count: number): Float32Array {
  const narrow = new Float32Array((tall.length / width) * count);
  for (let row = 0; row * width < tall.length; row++)
    narrow.set(tall.subarray(row * width, row * width + count), row * count);
  return narrow;
}
