import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { mean } from 'simple-statistics';
import { twoSidedStudentP } from './distributions';

export interface Coefficient {
  estimate: number;
  standardError: number;
  p: number;
}

export interface LinearFit {
  r2: number;
  /** One for each predictor; the intercept is fitted but not reported. */
  coefficients: Coefficient[];
}

/** Ordinary least squares. Null where the outcome never varies, or a predictor is constant or follows from the others. */
export function leastSquares(predictors: number[][], outcome: number[]): LinearFit | null {
  if ([...predictors, outcome].some((values) => values.every((value) => value === values[0]))) return null;
  const [y, ...columns] = [outcome, ...predictors].map(standardised);
  const design = new Matrix(columns.map(({ values }) => values)).transpose();
  const svd = new SingularValueDecomposition(design);
  if (svd.condition > 1e8) return null;
  const solution = svd.solve(Matrix.columnVector(y.values));
  const unexplained = design.mmul(solution).sub(Matrix.columnVector(y.values)).norm('frobenius') ** 2;
  const degrees = outcome.length - predictors.length - 1;
  const coefficients = columns.map(({ scale }, i) => {
    const inflation = svd.diagonal.reduce(
      (sum, value, k) => sum + (svd.rightSingularVectors.get(i, k) / value) ** 2,
      0,
    );
    const [estimate, error] = [solution.get(i, 0), Math.sqrt((inflation * unexplained) / degrees)];
    return {
      estimate: (estimate * y.scale) / scale,
      standardError: (error * y.scale) / scale,
      p: twoSidedStudentP(estimate / error, degrees),
    };
  });
  return { r2: Math.max(0, 1 - unexplained), coefficients };
}

/** Centred and of length 1, so that years and tiny squares can share one matrix. */
function standardised(values: number[]): { values: number[]; scale: number } {
  const middle = mean(values);
  const scale = Math.sqrt(values.reduce((sum, value) => sum + (value - middle) ** 2, 0));
  return { values: values.map((value) => (value - middle) / scale), scale };
}
