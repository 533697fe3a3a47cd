import { UserError } from '../../../base/user-error';
import { countIn, numberReader } from '../../../corpus/numbers';
import { columnKey, isBlank } from '../../../corpus/table';
import { timeOf } from '../../../numeric/years';
import type { DatedWork } from '../passages';

/** Something known of the works, for precocity to explain. */
export interface Outcome {
  column: string;
  kind: 'citations' | 'age' | 'yes or no' | 'number';
  /** What is regressed, for a method note. */
  label: string;
  /** By work; for citations, log(1 + count). */
  values: (number | null)[];
}

type Described = Pick<DatedWork, 'id' | 'year' | 'birth' | 'convention' | 'columns'>;

const AGE = 'age';
const [YES, NO] = [/^(y|yes|true|t|x|1(\.0)?)$/i, /^(n|no|false|f|0(\.0)?)$/i];

export const isCitationColumn = (name: string): boolean =>
  /citations|citationcount|citedby|timescited|^(cites|cited|n?citation)$/.test(columnKey(name));

export function columnsOf(works: Pick<Described, 'columns'>[]): string[] {
  const names = new Set<string>();
  for (const { columns } of works) for (const name in columns) names.add(name);
  return [...names].sort();
}

/** Throws a UserError for a column that is missing, or that has a cell which it cannot read. */
export function readOutcome(works: Described[], asked: string): Outcome {
  const column = columnsOf(works).find((name) => columnKey(name) === columnKey(asked));
  if (column === undefined) {
    if (/^(authors?)?age$/.test(columnKey(asked))) return agesOf(works);
    const others = availableOutcomes(works).map((outcome) => outcome.column);
    throw new UserError(
      `The metadata has no column “${asked}”. ${others.length ? `Try ${others.join(', ')}.` : 'Add one with numbers, or with yes and no.'}`,
    );
  }
  const cells = works.map(({ columns }) => (columns[column] ?? '').trim());
  const isKnown = (cell: string) => !isBlank(cell);
  const known = cells.filter(isKnown);
  const read = (parse: (cell: string) => number, wanted: string) =>
    cells.map((cell, work) => {
      const value = isKnown(cell) ? parse(cell) : null;
      if (value === null || Number.isFinite(value)) return value;
      throw new UserError(
        `The column “${column}” has “${cell}” for ${works[work].id}. Give ${wanted}, or leave it empty.`,
      );
    });
  if (
    known.every((cell) => YES.test(cell) || NO.test(cell)) &&
    !(isCitationColumn(column) && known.every((cell) => /\d/.test(cell)))
  )
    return {
      column,
      kind: 'yes or no',
      label: `${column} (yes or no)`,
      values: read((cell) => Number(YES.test(cell)), 'yes or no'),
    };
  if (isCitationColumn(column))
    return {
      column,
      kind: 'citations',
      label: `log(1 + ${column})`,
      values: read((cell) => Math.log1p(countIn(cell)), 'a whole number'),
    };
  const values = read(numberReader(known), 'a number such as 1234.5 (or yes or no throughout)');
  return { column, kind: columnKey(column) === AGE ? 'age' : 'number', label: column, values };
}

function agesOf(works: Described[]): Outcome {
  const values = works.map(({ year, birth, convention }) => {
    // A work that appeared more than a lifetime later says nothing of youth.
    const age = birth === null || convention?.life === 'floruit' ? null : timeOf(year) - timeOf(birth);
    return age !== null && age > 0 && age <= 100 ? age : null;
  });
  if (values.every((age) => age === null))
    throw new UserError('No author’s age is known. Add a birth column to the metadata.');
  return { column: AGE, kind: 'age', label: 'the author’s age', values };
}

/** The columns that can be read and that vary: first citations, then age, then yes or no. */
export function availableOutcomes(works: Described[]): Outcome[] {
  const kinds: Outcome['kind'][] = ['citations', 'age', 'yes or no', 'number'];
  const readable = (column: string) => {
    try {
      return [readOutcome(works, column)];
    } catch {
      return [];
    }
  };
  const columns = columnsOf(works);
  // Lectio knows the lives of a few famous authors, who are no fair sample.
  const hasAges = !columns.includes(AGE) && works.some(({ birth, convention }) => birth !== null && !convention?.life);
  return (hasAges ? [...columns, AGE] : columns)
    .flatMap(readable)
    .filter(({ values }) => new Set(values.filter((value) => value !== null)).size > 1)
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}

/** A column of citations counts even with a bad cell, so that the scholar hears of the cell. */
const citationColumn = (works: Described[]) =>
  columnsOf(works).find((name) => isCitationColumn(name) && columnKey(name) !== 'citation');

export const usualOutcome = (works: Described[]): string | undefined =>
  citationColumn(works) ?? availableOutcomes(works).find(({ kind }) => kind !== 'number')?.column;

/** Whether the metadata has anything to test precocity against. */
export const hasEvidence = (works: Described[]): boolean =>
  citationColumn(works) !== undefined || availableOutcomes(works).length > 0;
