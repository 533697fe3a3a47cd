import { timeOf, yearAt } from '../../../numeric/years';

/** A stretch of time that has works. Those that have none are left out, and never taken for zero. */
export interface Period {
  /** The mean year of its works, to the nearest year. */
  year: number;
  first: number;
  last: number;
  /** Indices into the list of years. */
  members: number[];
}

const WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100];
/** Periods are widened until this share of them have works in the next one too. */
const UNBROKEN = 2 / 3;
/** But not so far that fewer are left than this. */
const FEWEST_AFTER_WIDENING = 12;

/** In years: 1 unless the works are thinly spread. */
export function periodWidth(years: number[]): number {
  let chosen = 1;
  for (const width of WIDTHS) {
    const filled = new Set(years.map((year) => Math.floor(timeOf(year) / width)));
    if (filled.size < FEWEST_AFTER_WIDENING) break;
    chosen = width;
    if ([...filled].filter((index) => filled.has(index + 1)).length >= UNBROKEN * (filled.size - 1)) break;
  }
  return chosen;
}

export function periodsOf(years: number[], width: number): Period[] {
  const members = new Map<number, number[]>();
  years.forEach((year, member) => {
    const index = Math.floor(timeOf(year) / width);
    if (!members.get(index)?.push(member)) members.set(index, [member]);
  });
  return [...members]
    .sort(([a], [b]) => a - b)
    .map(([index, members]) => ({
      year: yearAt(Math.round(members.reduce((sum, member) => sum + timeOf(years[member]), 0) / members.length)),
      first: yearAt(index * width),
      last: yearAt((index + 1) * width - 1),
      members,
    }));
}

/** Each period's mean of a value that every work has, with its standard error where there are several works. */
export function periodMeans(periods: Period[], values: ArrayLike<number>): { mean: number; error: number | null }[] {
  return periods.map(({ members }) => {
    // Summed in order of size, so that not even the last digit depends on the order of the files.
    const own = new Float64Array(members.length);
    for (let i = 0; i < own.length; i++) own[i] = values[members[i]];
    own.sort();
    let [excess, squares] = [0, 0];
    for (let i = 0; i < own.length; i++) excess += own[i] - own[0];
    const mean = own[0] + excess / own.length;
    for (let i = 0; i < own.length; i++) squares += (own[i] - mean) ** 2;
    return { mean, error: own.length > 1 ? Math.sqrt(squares / (own.length - 1) / own.length) : null };
  });
}
