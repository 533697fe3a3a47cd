import { UserError } from '../base/user-error';
import { readCondition, type Condition } from './conditions';
import { columnNamed, columnsOf, numbersOf, plain, type Column, type Filterable } from './work-columns';

function remembering<Result>(compute: (value: string) => Result): (value: string) => Result {
  const known = new Map<string, Result>();
  return (value) => {
    if (!known.has(value)) known.set(value, compute(value));
    return known.get(value)!;
  };
}

const COMPARISONS = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
};

const SPAN = /^(?:from |between )?(.*?\d.*?) ?(?:\.\.|…| to | until | and ) ?(.*\d.*)$/i;
const YEAR_SPAN = /^(\d{4}|\d+ ?BCE?|\d+(?= ?[-–—] ?\d+ ?BC)) ?[-–—] ?(\d{4}|\d+ ?(?:BCE?|CE|AD))$/i;

/** A test of one value against one of a condition's alternatives. */
function valueTest(column: Column, { test }: Condition, wanted: string, numberOf: (value: string) => number) {
  const bound = (written: string) => {
    if (!Number.isNaN(numberOf(written))) return numberOf(written);
    throw new UserError(`“${written}” is not a ${column.holdsYears ? 'year' : 'number'}.`);
  };
  if (test === '~') return (value: string) => plain(value).includes(plain(wanted));
  if (test !== '=') {
    const limit = bound(wanted);
    return (value: string) => COMPARISONS[test](numberOf(value), limit);
  }
  const span = SPAN.exec(wanted);
  // A title may be “From 1 to 3 Persons”.
  const isSpan =
    span && (column.holdsYears || wanted.includes('..') || span.slice(1).every((end) => numberOf(end) >= 0));
  const range = (isSpan ? span : null) ?? (column.holdsYears ? YEAR_SPAN.exec(wanted) : null);
  if (range) {
    const [first, last] = [bound(range[1]), bound(range[2])];
    // In “70 to 19 BCE” the era is that of both years.
    const isBeforeEra = column.holdsYears && /^\d+$/.test(range[1]) && /^\d/.test(range[2]) && last < 0;
    const [from, to] = [isBeforeEra ? -first : first, last].sort((a, b) => a - b);
    return (value: string) => numberOf(value) >= from && numberOf(value) <= to;
  }
  if (column.holdsYears) {
    // 1850-52 and 1850s would be read as their first year alone.
    if (/\d ?[-–] ?\d|\ds/.test(wanted)) throw new UserError('Write a span of years as 1800 to 1899.');
    const year = bound(wanted);
    return (value: string) => Number(value) === year;
  }
  const { fold = plain } = column;
  const folded = fold(wanted);
  const isNumber = !column.fold && /^[\d.]+$/.test(wanted);
  return (value: string) => fold(value) === folded || (isNumber && Number(value) === Number(wanted));
}

function conditionTest(written: string, columns: Column[], works: Filterable[]): (work: Filterable) => boolean {
  const condition = readCondition(written);
  const column = columnNamed(condition.column, columns);
  const numberOf = remembering(numbersOf(column, works));
  if (
    condition.test in COMPARISONS &&
    !column.holdsYears &&
    works.every((work) => column.valuesOf(work).every((value) => Number.isNaN(numberOf(value))))
  ) {
    throw new UserError(`The column “${column.name}” holds no numbers. Choose from it with = or ~.`);
  }
  const isNumeric = condition.test in COMPARISONS || condition.values.some((wanted) => SPAN.test(wanted));
  const unread =
    isNumeric &&
    works.flatMap(column.valuesOf).find((value) => /^\d+(,\d{3})+$/.test(value) && !(numberOf(value) >= 0));
  if (unread) throw new UserError(`“${unread}” may have decimals or thousands. Write numbers as 1234 or 12.5.`);
  const tests = condition.values.filter(Boolean).map((wanted) => valueTest(column, condition, wanted, numberOf));
  const matches = remembering((value) => tests.some((test) => test(value)));
  const wantsUnknown = condition.values.includes('');
  return (work) => {
    const values = column.valuesOf(work);
    return (values.length ? values.some(matches) : wantsUnknown) !== condition.isNegated;
  };
}

/** A test for the works that meet all of `conditions`, such as `venue=InfoVis`. Throws a UserError for a bad one. */
export function subcorpusTest(conditions: string[], works: Filterable[]): (work: Filterable) => boolean {
  const columns = conditions.length ? columnsOf(works) : [];
  const tests = conditions.map((written) => {
    try {
      return conditionTest(written, columns, works);
    } catch (error) {
      throw error instanceof UserError
        ? new UserError(`The filter “${written}” cannot be used. ${error.message}`)
        : error;
    }
  });
  return (work) => tests.every((test) => test(work));
}
