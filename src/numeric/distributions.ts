import erfc from '@stdlib/math-base-special-erfc';
import jStat from 'jstat';

// Tails are computed directly, never as 1 − cdf, so that a very small p keeps its digits.

const normalCdf = (z: number): number => erfc(-z / Math.SQRT2) / 2;

export const normalQuantile = (p: number): number => jStat.normal.inv(p, 0, 1);

export const twoSidedNormalP = (z: number): number => 2 * normalCdf(-Math.abs(z));

export const twoSidedStudentP = (t: number, degrees: number): number => fisherP(t * t, 1, degrees);

/** The upper tail of the F distribution. */
export const fisherP = (f: number, numeratorDegrees: number, denominatorDegrees: number): number =>
  jStat.ibeta(
    denominatorDegrees / (denominatorDegrees + numeratorDegrees * f),
    denominatorDegrees / 2,
    numeratorDegrees / 2,
  );

export const logGamma = (x: number): number => jStat.gammaln(x);
