import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { multiplyDense, withKernels, type Kernels } from '../../src/numeric/kernels';
import { transposeInto, type SparseMatrix } from '../../src/numeric/sparse';
import { addScaled, dot, normalise, rowsOf } from '../../src/numeric/vectors';

/** out = sparse · dense, for so many rows. All three lie in the kernels' memory. */
export const multiplySparse = (
  kernels: Kernels,
  { bounds, columns, values }: Omit<SparseMatrix, 'columnCount'>,
  rows: number,
  dense: Float32Array,
  width: number,
  out: Float32Array,
): void =>
  kernels.multiply(
    bounds.byteOffset,
    columns.byteOffset,
    values.byteOffset,
    rows,
    dense.byteOffset,
    width,
    out.byteOffset,
  );

/** Takes away the weighted mean and leaves unit vectors. A vector of zeros stays so. */
export function centre(vectors: Float32Array[], weights: number[]): void {
  const known = [...vectors.keys()].filter((row) => vectors[row].some(Boolean));
  const total = known.reduce((sum, row) => sum + weights[row], 0);
  const mean = new Float32Array(vectors[0].length);
  for (const row of known) addScaled(mean, normalise(vectors[row]), weights[row] / total);
  for (const row of known) normalise(addScaled(vectors[row], mean, -1));
}

/** Unit vectors of the first principal components, half whitened so that no few of them decide every cosine. */
export function reduce(vectors: Float32Array[], weights: number[], dimensions: number): Float32Array[] {
  const [count, width] = [vectors.length, vectors[0].length];
  const { kernels, all, transposed, square, axes, out } = withKernels({
    all: [Float32Array, count * width],
    transposed: [Float32Array, count * width],
    square: [Float32Array, width * width],
    axes: [Float32Array, width * dimensions],
    out: [Float32Array, count * dimensions],
  });
  rowsOf(all, width).forEach((row, index) => addScaled(row, vectors[index], Math.sqrt(weights[index])));
  kernels.transpose(all.byteOffset, count, width, transposed.byteOffset);
  multiplyDense(kernels, transposed, all, count, square);
  const eigen = new EigenvalueDecomposition(Matrix.from1DArray(width, width, square), { assumeSymmetric: true });
  const [values, columns] = [eigen.realEigenvalues, eigen.eigenvectorMatrix];
  axes.forEach((_, at) => {
    const component = width - 1 - (at % dimensions);
    axes[at] = columns.get(Math.floor(at / dimensions), component) / values[component] ** 0.25;
  });
  multiplyDense(kernels, all, axes, width, out);
  return rowsOf(out.slice(), dimensions).map((vector) => normalise(vector));
}

/**
 * The vectors whose weighted sums, by the rows of `matrix`, come nearest to `targets` while staying near a multiple of
 * `start`: ridge regression by preconditioned conjugate gradients.
 */
export function ridge(matrix: SparseMatrix, targets: Float32Array[], start: Float32Array[], penalty: number) {
  const [width, entries] = [start[0].length, matrix.values.length];
  const { kernels, words, sums, product, ...sparse } = withKernels({
    bounds: [Uint32Array, targets.length + 1],
    columns: [Uint32Array, entries],
    values: [Float32Array, entries],
    backBounds: [Uint32Array, start.length + 1],
    backColumns: [Uint32Array, entries],
    backValues: [Float32Array, entries],
    words: [Float32Array, start.length * width],
    sums: [Float32Array, targets.length * width],
    product: [Float32Array, start.length * width],
  });
  for (const name of ['bounds', 'columns', 'values'] as const) sparse[name].set(matrix[name]);
  const back = { bounds: sparse.backBounds, columns: sparse.backColumns, values: sparse.backValues };
  transposeInto(matrix, back);
  const apply = (by: typeof back, from: Float32Array, to: Float32Array) =>
    multiplySparse(kernels, by, by.bounds.length - 1, from, width, to);

  start.forEach((vector, row) => words.set(vector, row * width));
  apply(sparse, words, sums);
  const sumRows = rowsOf(sums, width);
  const scale = sumRows.reduce((total, sum, row) => total + dot(sum, targets[row]), 0) / dot(sums, sums);
  sumRows.forEach((sum, row) => addScaled(addScaled(sum, sum, -1 - scale), targets[row]));
  apply(back, sums, product);

  const diagonal = new Float32Array(start.length).fill(penalty);
  matrix.columns.forEach((column, entry) => (diagonal[column] += matrix.values[entry] ** 2));
  const [solution, residual] = [addScaled(new Float32Array(words.length), words, scale), product.slice()];
  words.fill(0);
  for (let step = 0, last = Infinity; step < 6; step++) {
    let size = 0;
    for (let at = 0; at < words.length; at++) size += residual[at] ** 2 / diagonal[(at / width) | 0];
    for (let at = 0; at < words.length; at++)
      words[at] = residual[at] / diagonal[(at / width) | 0] + (size / last) * words[at];
    last = size;
    apply(sparse, words, sums);
    apply(back, sums, product);
    const length = size / dot(words, addScaled(product, words, penalty));
    addScaled(solution, words, length);
    addScaled(residual, product, -length);
  }
  return rowsOf(solution, width);
}
