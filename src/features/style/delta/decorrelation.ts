import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { multiplyDense, paddedWidth, withKernels } from '../../../numeric/kernels';
import { invertLower } from '../../../numeric/triangular';
import { BATCH, Products } from './products';
import { addScaled, dot, normalise, rowsOf } from '../../../numeric/vectors';

/**
 * Delta treats words as independent, so one habit that moves a hundred of them, such as dialogue or old spelling, is
 * counted a hundred times. This takes out what words share: for unit vectors U of the corpus, the dot product of two
 * results is a(I + UᵀU/λ)⁻¹bᵀ, a Mahalanobis product with the ridge λ. It works through the Cholesky factor L of
 * λI + UUᵀ, as a ↦ a − a(L⁻¹U)ᵀ(L + √λ·I)⁻¹U, and never looks at who wrote what.
 */
export class Decorrelation {
  private readonly forth: Products;
  private readonly back: Products;
  private readonly references: Float32Array[];
  private readonly decorrelated: Float32Array[][] = [];
  private readonly referencesOf = new Map<number, number[]>();
  private readonly ridge: number;

  /** Each of `units` is of a text. The result's axes, and which are summed into one reference, follow their order. */
  constructor(
    units: [text: number, unit: Float32Array][],
    { mostReferences, ridge }: { mostReferences: number; ridge: number },
  ) {
    const width = units[0][1].length;
    const count = Math.ceil(units.length / Math.ceil(units.length / mostReferences));
    this.ridge = ridge;
    const rank = paddedWidth(count);
    const { kernels, references, line, product, transposed } = withKernels({
      references: [Float32Array, rank * width],
      line: [Float32Array, rank],
      product: [Float32Array, rank * width],
      transposed: [Float32Array, width * rank],
    });
    const rows = rowsOf(references, width);
    units.forEach(([text, unit], place) => {
      this.referencesOf.set(text, [...(this.referencesOf.get(text) ?? []), place % count]);
      addScaled(rows[place % count], unit);
    });
    this.references = rows.slice(0, count).map((row) => normalise(row).slice());
    const gram = Matrix.eye(rank);
    const products = new Products(rows);
    for (let first = 0; first < rank; first += BATCH) {
      products.with(rows.slice(first, first + BATCH), first + BATCH).forEach((dots, index) => {
        const a = first + index;
        for (let b = 0; b <= a; b++) gram.set(a, b, (a === b ? ridge : 0) + dots[b]).set(b, a, gram.get(a, b));
      });
    }
    const factor = new CholeskyDecomposition(gram).lowerTriangularMatrix;
    // Neither product lengthens a vector, as 16-bit arithmetic requires.
    const multiplyByInverse = (shift: number) =>
      invertLower(factor, shift).forEach((values, row) => {
        line.set(values);
        const above = references.subarray(0, values.length * width);
        multiplyDense(kernels, line.subarray(0, values.length), above, values.length, product.subarray(row * width));
      });
    multiplyByInverse(0);
    this.forth = new Products(rowsOf(product, width));
    multiplyByInverse(Math.sqrt(ridge));
    kernels.transpose(product.byteOffset, rank, width, transposed.byteOffset);
    this.back = new Products(rowsOf(transposed, rank));
  }

  /** In place, for one batch of unit vectors. */
  apply(units: Float32Array[]): Float32Array[] {
    return this.back.with(this.forth.with(units)).map((shared, index) => addScaled(units[index], shared, -1));
  }

  /**
   * Makes unit queries of the passages' vectors that `apply` gave, as if some texts had not been in the corpus (Sherman and Morrison's
   * formula, once for each). A passage's own work would otherwise account for all that is particular in it.
   */
  without(texts: number[]): (plain: Float32Array) => Float32Array {
    const directions: Float32Array[] = [];
    const restored = (vector: Float32Array) =>
      directions.reduce<Float32Array>(
        (sum, direction) => addScaled(sum, direction, dot(direction, vector)),
        vector.slice(),
      );
    for (const index of new Set(texts.flatMap((text) => this.referencesOf.get(text) ?? []))) {
      const own = this.decorrelatedReference(index);
      const direction = restored(own);
      directions.push(normalise(direction, Math.sqrt(this.ridge - dot(own, direction))));
    }
    return (plain) => {
      const query = restored(plain);
      return normalise(query, Math.sqrt(dot(plain, query)));
    };
  }

  /** Its neighbours are done with it, since a batch takes little longer than one. */
  private decorrelatedReference(index: number): Float32Array {
    const batch = Math.floor(index / BATCH);
    this.decorrelated[batch] ??= this.apply(
      this.references.slice(batch * BATCH, (batch + 1) * BATCH).map((row) => row.slice()),
    );
    return this.decorrelated[batch][index % BATCH];
  }
}
