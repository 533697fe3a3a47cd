import { expect, test } from 'vitest';
import { fisherP, normalQuantile, twoSidedNormalP, twoSidedStudentP } from '../../../src/numeric/distributions';

// From scipy.stats 1.17.
test.each([
  [twoSidedNormalP(-9), 2.2571768119076647e-19],
  [twoSidedStudentP(2.5, 7), 0.04099221858575289],
  [twoSidedStudentP(12, 30), 5.580185415199261e-13],
  [fisherP(3.2, 3, 40), 0.03342118072289293],
  [normalQuantile(0.975), 1.959963984540054],
])('%d agrees with SciPy to six digits', (found, expected) => {
  expect(found / expected).toBeCloseTo(1, 6);
});
