import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | boolean | null | undefined;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export const toCsv = ({ columns, rows }: Table): string =>
  stringify([columns, ...rows], { escape_formulas: true, cast: { boolean: String } });
