import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { median } from 'simple-statistics';
import { concatenate, sum } from '../../../numeric/arrays';
import { multiplyDense, paddedWidth, withKernels } from '../../../numeric/kernels';
import { seededRandom } from '../../../numeric/random';
import type { SparseMatrix } from '../../../numeric/sparse';
import { truncatedSvd } from '../../../numeric/svd';
import { rowsOf } from '../../../numeric/vectors';
import type { Comparison } from '../comparison/comparison';
import { contemporaryCovariance } from '../comparison/scatter';
import { countOf, termOf, type Bag } from './grams';

const COMPONENTS = 32;
/** Only so many of the commonest terms, which come first, take part. */
const MOST_TERMS = 12_000;

/**
 * The main ways in which contemporaries differ: battle from drawing room, dialogue from description. Hundreds of terms
 * move together along each, so a few more war novels in later years would be counted hundreds of times. A score's part
 * along each is therefore divided by the square of its excess variance. Linear discriminant analysis would take the
 * plain excess, which tells late texts from early ones less well.
 */
export class GenreFactors {
  /** Those that take part. */
  readonly terms: Bag;
  /** For each term, the root of its usual share of a passage. */
  private readonly scales: Float32Array;
  private readonly memory;

  /** `bags` are those of the passages in `sample`, and `uses` each term's in the corpus. */
  constructor(comparison: Comparison, sample: number[], bags: Bag[], uses: Float64Array) {
    const size = Math.min(MOST_TERMS, uses.length);
    this.terms = Uint32Array.from({ length: size }, (_, term) => term);
    const matrix = sharesOf(bags, size);
    const { columns, values } = matrix;
    const shares = new Float64Array(size);
    for (let at = 0; at < values.length; at++) shares[columns[at]] += values[at] / bags.length;
    // A term that the sample happens to lack still has the share that its uses promise.
    const allUses = sum(uses.subarray(0, size));
    this.scales = Float32Array.from(shares, (share, term) => Math.sqrt(share || uses[term] / allUses) || 1);
    for (let at = 0; at < values.length; at++) values[at] /= this.scales[columns[at]];
    // The start is fixed, so that the seed has no part in the ranking. With fewer iterations, the terms' order would.
    const svd = truncatedSvd(matrix, COMPONENTS, seededRandom(1), { iterations: 8, oversampling: 0 });
    const rank = svd.values.length;
    const width = paddedWidth(size || 1);
    const [vector, tall] = [[Float32Array, width] as const, [Float32Array, width * COMPONENTS] as const];
    this.memory = withKernels({
      ...{ weights: vector, loadings: tall, parts: [Float32Array, COMPONENTS] },
      ...{ damping: [Float32Array, COMPONENTS ** 2], excess: [Float32Array, COMPONENTS], turned: tall, taken: vector },
    });
    if (rank < 2) return;
    const { kernels, loadings, turned, damping } = this.memory;
    rowsOf(svd.right, rank).forEach((row, term) => loadings.set(row, term * COMPONENTS));
    kernels.transpose(loadings.byteOffset, width, COMPONENTS, turned.byteOffset);
    const places = rowsOf(svd.left, rank).map((row) => row.map((place, axis) => place * svd.values[axis]));
    const { realEigenvalues: variances, eigenvectorMatrix: factors } = new EigenvalueDecomposition(
      contemporaryCovariance(comparison, sample, places),
      { assumeSymmetric: true },
    );
    const usual = Math.max(0, median(variances));
    const removed = Matrix.diag(variances.map((variance) => (variance > usual ? 1 - (usual / variance) ** 2 : 0)));
    const rows = factors.mmul(removed).mmul(factors.transpose()).to2DArray();
    rows.forEach((row, axis) => damping.set(row, axis * COMPONENTS));
  }

  /** What is to be taken from the weight of each of `terms`. */
  corrections(logRatios: Float32Array): Float32Array {
    const { scales } = this;
    const { kernels, weights, loadings, parts, damping, excess, turned, taken } = this.memory;
    for (let term = 0; term < scales.length; term++) weights[term] = logRatios[term] * scales[term];
    multiplyDense(kernels, weights, loadings, weights.length, parts);
    multiplyDense(kernels, parts, damping, COMPONENTS, excess);
    multiplyDense(kernels, excess, turned, COMPONENTS, taken);
    for (let term = 0; term < scales.length; term++) taken[term] /= scales[term];
    return taken.slice(0, scales.length);
  }
}

/** A row for each bag, with the root of the count of each of the first terms, as a share of all the roots. */
function sharesOf(bags: Bag[], columnCount: number): SparseMatrix {
  const rows = bags.map((bag) => bag.filter((entry) => termOf(entry) < columnCount));
  const columns = concatenate(Uint32Array, rows);
  const [bounds, values] = [new Uint32Array(rows.length + 1), new Float32Array(columns.length)];
  rows.forEach(({ length }, row) => {
    const [start, end] = [bounds[row], (bounds[row + 1] = bounds[row] + length)];
    let total = 0;
    for (let at = start; at < end; at++) total += values[at] = Math.sqrt(countOf(columns[at]));
    for (let at = start; at < end; at++) values[at] /= total;
  });
  return { columnCount, bounds, columns: columns.map(termOf), values };
}
