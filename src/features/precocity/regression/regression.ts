import { mean } from 'simple-statistics';
import { fisherP } from '../../../numeric/distributions';
import { leastSquares, type Coefficient } from '../../../numeric/least-squares';
import { groupBy } from '../../../base/group-by';

export interface Observation {
  /** The first author, or something that no other work has. */
  author: string;
  year: number;
  precocity: number;
  novelty: number;
  outcome: number;
}

export interface Regression {
  n: number;
  r2: number;
  r2DateOnly: number;
  /** That precocity, its square and novelty add nothing to the date; null where that cannot be tested. */
  p: number | null;
  /** The same by the plain F test, which like the terms' own takes works to be independent. */
  plainP: number;
  terms: ({ term: string } & Coefficient)[];
}

export const LEAST_OBSERVATIONS = 10;

const TERMS = ['precocity', 'precocity²', 'novelty', 'year'];
/** The terms that come from the texts. */
const ADDED = 3;
const LEAST_WORKS_A_PERIOD = 5;

/** The terms, then the outcome. */
type Row = number[];

const rowOf = ({ precocity, novelty, year, outcome }: Observation): Row => [
  precocity,
  precocity ** 2,
  novelty,
  year,
  outcome,
];
const columnsOf = (rows: Row[]) => rows[0].map((_, column) => rows.map((row) => row[column]));
const meanRow = (rows: Row[]): Row => columnsOf(rows).map(mean);

const fTest = (r2: number, without: number, degrees: number) =>
  fisherP(Math.max(0, r2 - without) / ADDED / ((1 - r2) / degrees), ADDED, degrees);

function fit(rows: Row[]) {
  const degrees = rows.length - TERMS.length - 1;
  if (degrees < 1) return null;
  const columns = columnsOf(rows);
  const outcome = columns.pop()!;
  const [full, dateOnly] = [columns, columns.slice(ADDED)].map((terms) => leastSquares(terms, outcome));
  return full && dateOnly && { ...full, r2DateOnly: dateOnly.r2, p: fTest(full.r2, dateOnly.r2, degrees) };
}

/** An author's works are alike both in their scores and in their fortunes, so here each author counts once. */
function pAmongAuthors(works: Observation[]): number | undefined {
  const byAuthor = groupBy(works, ({ author }) => author);
  return fit(Array.from(byAuthor.values(), (own) => meanRow(own.map(rowOf))))?.p;
}

/** Scores and outcome may both follow the date in ways that a straight line misses, so here each period has its own level. */
function pWithinPeriods(works: Observation[]): number | undefined {
  const periods: Row[][] = [[]];
  works
    .toSorted((a, b) => a.year - b.year)
    .forEach((work, i, all) => {
      if (periods.at(-1)!.length >= LEAST_WORKS_A_PERIOD && work.year > all[i - 1].year) periods.push([]);
      periods.at(-1)!.push(rowOf(work));
    });
  const columns = columnsOf(
    periods.flatMap((rows) => {
      const level = meanRow(rows);
      return rows.map((row) => row.map((value, column) => value - level[column]));
    }),
  );
  const within = leastSquares(columns.slice(0, ADDED), columns.at(-1)!);
  return within ? fTest(within.r2, 0, works.length - periods.length - ADDED) : undefined;
}

/** The regression of Griebel et al. 2024, section 3.5. Null where the works are too few or too much alike. */
export function regress(works: Observation[]): Regression | null {
  const plain = works.length >= LEAST_OBSERVATIONS && fit(works.map(rowOf));
  if (!plain) return null;
  const [ofAuthors, ofPeriods] = [pAmongAuthors(works), pWithinPeriods(works)];
  return {
    n: works.length,
    r2: plain.r2,
    r2DateOnly: plain.r2DateOnly,
    p: ofAuthors === undefined || ofPeriods === undefined ? null : Math.max(plain.p, ofAuthors, ofPeriods),
    plainP: plain.p,
    terms: TERMS.map((term, i) => ({ term, ...plain.coefficients[i] })),
  };
}
