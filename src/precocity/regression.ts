import { fisherP } from '../numeric/distributions';
import { leastSquares, type Coefficient } from '../numeric/least-squares';

export interface Observation {
  year: number;
  precocity: number;
  novelty: number;
  outcome: number;
}

export interface Regression {
  n: number;
  r2: number;
  r2DateOnly: number;
  /** That precocity, its square and novelty add nothing to the date (F test). */
  p: number;
  terms: ({ term: string } & Coefficient)[];
}

export const LEAST_OBSERVATIONS = 10;

const TERMS: Record<string, (row: Observation) => number> = {
  precocity: ({ precocity }) => precocity,
  'precocity²': ({ precocity }) => precocity ** 2,
  novelty: ({ novelty }) => novelty,
  year: ({ year }) => year,
};

/** The regression of Griebel et al. 2024, section 3.5. Null where the works are too few or too much alike. */
export function regress(rows: Observation[]): Regression | null {
  const n = rows.length;
  if (n < LEAST_OBSERVATIONS) return null;
  const outcome = rows.map((row) => row.outcome);
  const full = leastSquares(
    Object.values(TERMS).map((term) => rows.map(term)),
    outcome,
  );
  const dateOnly = leastSquares([rows.map(TERMS.year)], outcome);
  if (!full || !dateOnly) return null;
  const [added, degrees] = [full.coefficients.length - 1, n - full.coefficients.length - 1];
  return {
    n,
    r2: full.r2,
    r2DateOnly: dateOnly.r2,
    p: fisherP(Math.max(0, full.r2 - dateOnly.r2) / added / ((1 - full.r2) / degrees), added, degrees),
    terms: Object.keys(TERMS).map((term, i) => ({ term, ...full.coefficients[i] })),
  };
}
