import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { multiplyDense, paddedWidth, withKernels } from '../numeric/kernels';
import { addScaled, dot, normalise, rowsOf } from './vectors';

/** With more texts than this, several are summed into each reference, so that all still take an equal part. */
const MOST_REFERENCES = 768;

function layoutFor(rank: number, width: number) {
  return withKernels({
    references: [Float32Array, rank * width],
    transposed: [Float32Array, width * rank],
    core: [Float32Array, rank * rank],
    left: [Float32Array, rank * rank],
    right: [Float32Array, rank * rank],
    vector: [Float32Array, width],
    projected: [Float32Array, rank],
    mixed: [Float32Array, rank],
  });
}

/**
 * Delta treats words as independent, so one habit that moves a hundred of them, such as dialogue or old spelling, is
 * counted a hundred times. This takes out what words share: for unit vectors U of the corpus, the dot product of two
 * results is a(I + UᵀU)⁻¹bᵀ, a Mahalanobis product with shrinkage. It works through the Cholesky factor L of
 * I + UUᵀ, as a ↦ a − aUᵀL⁻ᵀ(L + I)⁻¹U, and never looks at who wrote what.
 */
export class Decorrelation {
  private readonly memory: ReturnType<typeof layoutFor>;
  private readonly references: Float32Array[];
  private readonly decorrelated: Float32Array[] = [];

  constructor(units: Float32Array[]) {
    const width = units[0].length;
    const count = Math.ceil(units.length / Math.ceil(units.length / MOST_REFERENCES));
    const rank = paddedWidth(count);
    const { kernels, references, transposed, core, left, right } = (this.memory = layoutFor(rank, width));
    this.references = rowsOf(references, width).slice(0, count);
    units.forEach((unit, text) => addScaled(this.references[text % count], unit));
    for (const reference of this.references) normalise(reference);
    kernels.transpose(references.byteOffset, rank, width, transposed.byteOffset);
    multiplyDense(kernels, references, transposed, width, core);
    const factor = new CholeskyDecomposition(Matrix.from1DArray(rank, rank, core).add(Matrix.eye(rank)))
      .lowerTriangularMatrix;
    invertLower(factor, 0, right);
    kernels.transpose(right.byteOffset, rank, rank, left.byteOffset);
    invertLower(factor, 1, right);
    multiplyDense(kernels, left, right, rank, core);
  }

  /** In place. */
  apply(scores: Float32Array): Float32Array {
    const { kernels, references, transposed, core, vector, projected, mixed } = this.memory;
    vector.set(scores);
    multiplyDense(kernels, vector, transposed, vector.length, projected);
    multiplyDense(kernels, projected, core, projected.length, mixed);
    multiplyDense(kernels, mixed, references, mixed.length, vector);
    return addScaled(scores, vector, -1);
  }

  /**
   * Makes unit queries of passages' scores, as if some texts had not been in the corpus (Sherman and Morrison's
   * formula, once for each). A passage's own work would otherwise account for all that is particular in it.
   */
  without(texts: number[]): (scores: Float32Array) => Float32Array {
    const directions: Float32Array[] = [];
    const restored = (vector: Float32Array) =>
      directions.reduce<Float32Array>(
        (sum, direction) => addScaled(sum, direction, dot(direction, vector)),
        vector.slice(),
      );
    for (const index of new Set(texts.map((text) => text % this.references.length))) {
      const own = (this.decorrelated[index] ??= this.apply(this.references[index].slice()));
      const direction = restored(own);
      directions.push(normalise(direction, Math.sqrt(1 - dot(own, direction))));
    }
    return (scores) => {
      const plain = this.apply(scores.slice());
      const query = restored(plain);
      return normalise(query, Math.sqrt(dot(plain, query)));
    };
  }
}

/** Writes (L + shift · I)⁻¹ by forward substitution, in an eighth of the steps of a general inverse. */
function invertLower(lower: Matrix, shift: number, out: Float32Array): void {
  const inverse: Float64Array[] = [];
  for (let row = 0; row < lower.rows; row++) {
    const diagonal = lower.get(row, row) + shift;
    const values = new Float64Array(row + 1);
    values[row] = 1 / diagonal;
    for (let earlier = 0; earlier < row; earlier++)
      addScaled(values, inverse[earlier], -lower.get(row, earlier) / diagonal);
    inverse.push(values);
    out.set(values, row * lower.rows);
  }
}
