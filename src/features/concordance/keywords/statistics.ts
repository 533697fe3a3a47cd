import { twoSidedNormalP, twoSidedStudentP } from '../../../numeric/distributions';

/** Hardie's (2014) log ratio: 1 for twice as frequent. A count of 0 is taken for a half. */
export const logRatio = (a: number, wordsA: number, b: number, wordsB: number): number =>
  Math.log2((a || 0.5) / wordsA / ((b || 0.5) / wordsB));

/** Dunning's G², over the word and all other words. It takes every token to be independent. */
export function logLikelihood(a: number, wordsA: number, b: number, wordsB: number): number {
  const rate = (a + b) / (wordsA + wordsB);
  const term = (observed: number, expected: number) => observed && observed * Math.log(observed / expected);
  const ofGroup = (count: number, words: number) => term(count, words * rate) + term(words - count, words * (1 - rate));
  return Math.max(0, 2 * (ofGroup(a, wordsA) + ofGroup(b, wordsB)));
}

export const pOfLogLikelihood = (g: number): number => twoSidedNormalP(Math.sqrt(g));

export interface Sample {
  size: number;
  mean: number;
  variance: number;
}

export const sampleOf = (size: number, sum: number, squares: number): Sample => ({
  size,
  mean: sum / size,
  variance: Math.max(0, squares - (sum * sum) / size) / (size - 1),
});

/**
 * The larger two-sided p of Student's and Welch's t tests: Student's is fooled by one outlier in a small group, and
 * Welch's by a small group that happens to agree. With `pooledDegrees`, both have Student's degrees of freedom.
 */
export function twoSampleP(a: Sample, b: Sample, pooledDegrees: boolean): number {
  const difference = a.mean - b.mean;
  const [errorA, errorB] = [a.variance / a.size, b.variance / b.size];
  if (!(errorA + errorB)) return difference ? 0 : 1;
  const degrees = a.size + b.size - 2;
  const pooled = ((a.size - 1) * a.variance + (b.size - 1) * b.variance) / degrees;
  const welchDegrees = (errorA + errorB) ** 2 / (errorA ** 2 / (a.size - 1) + errorB ** 2 / (b.size - 1));
  return Math.max(
    twoSidedStudentP(difference / Math.sqrt(pooled / a.size + pooled / b.size), degrees),
    twoSidedStudentP(difference / Math.sqrt(errorA + errorB), pooledDegrees ? degrees : welchDegrees),
  );
}
