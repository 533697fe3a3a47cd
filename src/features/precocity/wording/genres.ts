import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { median } from 'simple-statistics';
import { concatenate } from '../../../numeric/arrays';
import { multiplyDense, withKernels } from '../../../numeric/kernels';
import { seededRandom } from '../../../numeric/random';
import { truncatedSvd } from '../../../numeric/svd';
import { rowsOf } from '../../../numeric/vectors';
import type { Comparison } from '../comparison/comparison';
import { contemporaryCovariance } from '../comparison/scatter';
import type { Bag } from './terms';

const COMPONENTS = 32;
/** Only so many of the commonest terms, which come first, take part. */
const MOST_TERMS = 12_000;

/**
 * The main ways in which contemporaries differ: battle from drawing room, dialogue from description. Hundreds of terms
 * move together along each, so a few more war novels in later years would be counted hundreds of times. A score's part
 * along each is therefore divided by its variance, as in linear discriminant analysis with a factor model.
 */
export class GenreFactors {
  /** For each term, the root of its usual share of a passage. */
  private readonly scales: Float32Array;
  private readonly memory;
  /** Turns a weighting's parts along the components into what is to be taken from them. */
  private readonly damping = Matrix.zeros(COMPONENTS, COMPONENTS);

  /** `whole` are the bags of the passages in `sample`, and `counts` each term's uses in the corpus. */
  constructor(comparison: Comparison, sample: number[], whole: Bag[], counts: Float64Array) {
    const uses = counts.subarray(0, MOST_TERMS);
    const bags = whole.map(({ terms, counts }) => ({
      terms: terms.filter((term) => term < MOST_TERMS),
      counts: counts.filter((_, at) => terms[at] < MOST_TERMS),
    }));
    const values = bags.map(({ counts }) => {
      const roots = counts.map(Math.sqrt);
      const total = roots.reduce((sum, root) => sum + root, 0);
      return roots.map((root) => root / total);
    });
    // A term that the sample happens to lack still has the share that its uses promise.
    const allUses = uses.reduce((sum, count) => sum + count, 0);
    const shares = new Float64Array(uses.length);
    bags.forEach(({ terms }, row) => terms.forEach((term, at) => (shares[term] += values[row][at] / bags.length)));
    this.scales = Float32Array.from(shares, (share, term) => Math.sqrt(share || uses[term] / allUses) || 1);
    bags.forEach(({ terms }, row) => terms.forEach((term, at) => (values[row][at] /= this.scales[term])));
    let entries = 0;
    const matrix = {
      columnCount: uses.length,
      bounds: Uint32Array.from([0, ...bags.map(({ terms }) => (entries += terms.length))]),
      columns: concatenate(
        Uint32Array,
        bags.map(({ terms }) => terms),
      ),
      values: concatenate(Float32Array, values),
    };
    // The start is fixed, so that the seed has no part in the ranking.
    const svd = truncatedSvd(matrix, COMPONENTS, seededRandom(1), { iterations: 2, oversampling: 0 });
    const rank = svd.values.length;
    const places = rowsOf(svd.left, rank || 1).map((row) => row.map((place, axis) => place * svd.values[axis]));
    this.memory = withKernels({
      loadings: [Float32Array, uses.length * COMPONENTS],
      weights: [Float32Array, uses.length],
      parts: [Float32Array, COMPONENTS],
    });
    if (rank < 2) return;
    rowsOf(svd.right, rank).forEach((row, term) => this.memory.loadings.set(row, term * COMPONENTS));
    const { realEigenvalues: variances, eigenvectorMatrix: factors } = new EigenvalueDecomposition(
      contemporaryCovariance(comparison, sample, places),
      { assumeSymmetric: true },
    );
    const usual = Math.max(0, median(variances));
    const removed = Matrix.diag(variances.map((variance) => (variance > usual ? 1 - usual / variance : 0)));
    this.damping.setSubMatrix(factors.mmul(removed).mmul(factors.transpose()), 0, 0);
  }

  /** How much of each component is to be taken from a weighting of the terms. */
  excessOf(weightOf: (term: number) => number): Float64Array {
    const { scales } = this;
    const { kernels, loadings, weights, parts } = this.memory;
    for (let term = 0; term < scales.length; term++) weights[term] = weightOf(term) * scales[term];
    if (scales.length) multiplyDense(kernels, weights, loadings, scales.length, parts);
    return Float64Array.from(this.damping.mmul(Matrix.columnVector(parts)).to1DArray());
  }

  /** What that takes from one term's weight. */
  correction(term: number, excess: Float64Array): number {
    if (term >= MOST_TERMS) return 0;
    const { loadings } = this.memory;
    let sum = 0;
    for (let axis = 0; axis < COMPONENTS; axis++) sum += excess[axis] * loadings[term * COMPONENTS + axis];
    return sum / this.scales[term];
  }
}
