import type { Matrix } from 'ml-matrix';
import { addScaled } from './vectors';

/**
 * The rows of (L + shift · I)⁻¹ up to the diagonal, for a lower triangular L. Forward substitution takes an eighth of
 * the steps of `ml-matrix`'s general inverse.
 */
export function invertLower(lower: Matrix, shift = 0): Float64Array[] {
  const inverse: Float64Array[] = [];
  for (let row = 0; row < lower.rows; row++) {
    const diagonal = lower.get(row, row) + shift;
    const values = new Float64Array(row + 1);
    values[row] = 1 / diagonal;
    for (let earlier = 0; earlier < row; earlier++)
      addScaled(values, inverse[earlier], -lower.get(row, earlier) / diagonal);
    inverse.push(values);
  }
  return inverse;
}
