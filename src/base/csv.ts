import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | boolean | null | undefined;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** A spreadsheet may trim a cell, and where it expects semicolons it begins a new cell at each, and at each line. */
const INNER_FORMULA = /(?<=^ |[;\t\n\r])(?= {0,99}(?:=|[-+@][^\s;]{0,99}[(|]))/g;

/** Control codes are dropped, since the table may be printed in a terminal. */
const asText = (cell: string) => cell.replace(/[^\P{Cc}\t\n\r]/gu, '').replace(INNER_FORMULA, "'");

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export const csvRows = (rows: Table['rows']): string =>
  stringify(rows, { escape_formulas: true, cast: { boolean: String, string: asText } });

export const toCsv = ({ columns, rows }: Table): string => csvRows([columns, ...rows]);

/** One cell for the scholar's own table, in which a year or a span of years BC stays as it is typed. */
export const csvCell = (cell: string, delimiter: string): string =>
  stringify([[cell]], { delimiter, eof: false, escape_formulas: !/^[\d-]+$/.test(cell), quoted_match: /[\r\n]/ });
