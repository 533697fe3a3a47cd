import { toCsv, type Cell, type Table } from '../base/csv';
import { yearOf, type Dated } from '../corpus/dates';

export interface OutputOptions {
  json?: boolean;
  csv?: boolean;
}

export interface Output {
  json: unknown;
  table: () => Table;
  /** The table in columns, unless given. */
  readable?: () => string;
}

export function print({ json, csv }: OutputOptions, output: Output): void {
  if (json) console.log(asJson(output.json));
  else if (csv) process.stdout.write(toCsv(output.table()));
  else console.log(withoutControls(output.readable?.() ?? inColumns(output.table())));
}

export const warn = (message: string): void => console.error(withoutControls(message));

/** A text must not be able to steer the terminal. */
export const withoutControls = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** Whatever has a date gives its year as a plain number too, for scripts. */
function withYears(_: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || !('date' in value && 'title' in value) || 'year' in value) return value;
  return { ...value, year: yearOf(value as Dated), editionYear: yearOf(value as Dated, 'edition') };
}

/** JSON itself escapes only the control codes below the space. */
export const asJson = (value: unknown): string =>
  JSON.stringify(value, withYears).replace(/[\x7f-\x9f]/g, (code) => `\\u00${code.charCodeAt(0).toString(16)}`);

function shown(cell: Cell): string {
  if (typeof cell === 'number' && !Number.isInteger(cell)) return String(Number(cell.toPrecision(3)));
  return String(cell ?? '–').replace(/\s+/g, ' ');
}

export function inColumns({ columns, rows }: Table): string {
  const lines = [columns, ...rows].map((row) => row.map(shown));
  const widths = columns.map((_, column) =>
    Math.min(
      60,
      lines.reduce((most, line) => Math.max(most, line[column].length), 0),
    ),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
