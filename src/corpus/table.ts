import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import Papa from 'papaparse';
import { messageOf, UserError } from '../base/user-error';
import type { Span } from '../language/span';
import { decode } from './decode';
import { LARGEST_FILE, MOST_ROWS, tooLarge, tooManyRows } from './limits';

export { isBlank } from './blank';

/** The names that each field's column may have, the best first. Case, spaces and punctuation do not count. */
export type Synonyms<Field extends string> = Record<Field, readonly string[]>;

/** Its span is in the table's text, without the line end. */
export interface TableRow extends Span {
  /** From 1. */
  line: number;
  /** Trimmed. */
  cells: string[];
}

export interface RowFault {
  line: number;
  message: string;
}

export interface SavedTable<Field extends string> {
  delimiter: string;
  header: TableRow;
  /** Without empty rows, repeated headers and rows that have a fault. */
  rows: TableRow[];
  faults: RowFault[];
  columnOf: Partial<Record<Field, number>>;
  /** Empty where the table has no such column. */
  cell: (row: TableRow, field: Field) => string;
}

/** How far down a header is looked for, below titles and notes. */
const HEADER_REACH = { rows: 30, characters: 50_000 };

export const columnKey = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function findColumns<Field extends string>(
  names: string[],
  synonyms: Synonyms<Field>,
): Partial<Record<Field, number>> {
  const keys = names.map(columnKey);
  const found = Object.entries<readonly string[]>(synonyms).map(
    ([field, choices]) => [field, choices.map((name) => keys.indexOf(columnKey(name))).find((at) => at >= 0)] as const,
  );
  return Object.fromEntries(found.filter(([, at]) => at !== undefined)) as Partial<Record<Field, number>>;
}

/** Spreadsheets write `="007"` and `'=x` for text that must not be taken for a number or a formula. */
const cleanCell = (cell: string) => cell.trim().replace(/^="(.*)"$|^'(?=[-=+@])/, '$1');

function splitRows(text: string, delimiter: string, quoteChar = '"'): (TableRow & { badQuotes: boolean })[] {
  // One kind of line end, with every offset as it was.
  const input = text.replace(/\r(?!\n)/g, '\n');
  const config = { delimiter, quoteChar, newline: '\n' as const };
  const rows: ReturnType<typeof splitRows> = [];
  let start = 0;
  let line = 1;
  Papa.parse<string[]>(input, {
    ...config,
    // The fast way splits the whole text before the first step.
    fastMode: false,
    step: ({ data, errors, meta: { cursor } }) => {
      if (rows.length === MOST_ROWS) throw tooManyRows();
      const raw = input.slice(start, cursor);
      const content = raw.replace(/\r?\n$/, '');
      let cells = data;
      // People type a space between the comma and the quotation mark.
      if (delimiter !== '\t' && cells.some((cell) => cell.startsWith(' "'))) {
        cells = Papa.parse<string[]>(content.replaceAll(`${delimiter} "`, `${delimiter}"`), config).data[0];
      }
      rows.push({
        line,
        start,
        end: start + content.length,
        cells: cells.map(cleanCell),
        badQuotes: errors.length > 0,
      });
      for (let at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) line++;
      start = cursor;
    },
  });
  return rows;
}

/** The rows of each merge conflict, from marker to marker, or to the end if it is not closed. */
function conflictsIn(text: string, rows: TableRow[]): TableRow[][] {
  const conflicts: TableRow[][] = [];
  let isOpen = false;
  for (const row of rows) {
    if (!isOpen && text.startsWith('<<<<<<<', row.start)) isOpen = conflicts.push([]) > 0;
    if (isOpen) conflicts[conflicts.length - 1].push(row);
    isOpen &&= !text.startsWith('>>>>>>>', row.start);
  }
  return conflicts;
}

/** The first of the rows that name most fields, if any does. */
function headerAmong<Row extends { cells: string[] }>(rows: Row[], synonyms: Synonyms<string>): Row | undefined {
  const scores = rows.slice(0, HEADER_REACH.rows).map(({ cells }) => {
    const known = Object.keys(findColumns(cells, synonyms)).length;
    // A row of data, such as "text,12" in a list of words, is no header.
    if (!known || (known === 1 && cells.some((cell) => /^[-+.,\d]+$/.test(cell)))) return 0;
    // A title such as "Texts" may be a column's name too, but it stands alone in its row.
    return known + (cells.filter(Boolean).length > 1 ? 0.5 : 0);
  });
  return rows[scores.indexOf(Math.max(1, ...scores))];
}

/** The parser detects it in the header alone, since titles above and commas in the cells below would mislead it. */
function delimiterOf(text: string, synonyms: Synonyms<string>): string | undefined {
  const lines = text.slice(0, HEADER_REACH.characters).split(/\r\n?|\n/, HEADER_REACH.rows);
  const parsed = lines.map((line) => Papa.parse<string[]>(line));
  const rows = parsed.map(({ data: [cells = []], meta: { delimiter } }) => ({ cells, delimiter }));
  return headerAmong(rows, synonyms)?.delimiter;
}

/** A table as a spreadsheet saves it. Its header is the row that names most fields; undefined if no row names any. */
export function parseTable<Field extends string>(
  text: string,
  synonyms: Synonyms<Field>,
): SavedTable<Field> | undefined {
  const delimiter = delimiterOf(text, synonyms);
  if (!delimiter) return undefined;
  let all = splitRows(text, delimiter);
  // Tab-separated files are often written without quoting, so that a quotation mark in them is only itself.
  if (delimiter === '\t' && all.some((row) => row.badQuotes)) all = splitRows(text, delimiter, '\0');
  const header = headerAmong(all, synonyms);
  if (!header) return undefined;
  const below = all.filter(({ start, cells }) => start > header.start && cells.some(Boolean));
  const rows: TableRow[] = [];
  const conflicts = conflictsIn(text, all);
  const disputed = new Set(conflicts.flat().map(({ line }) => line));
  const headerIsDisputed = disputed.has(header.line);
  const faults: RowFault[] = conflicts.map((conflict) => ({
    line: conflict[0].line,
    message: `This is an unresolved merge conflict. Choose which side to keep; until then ${headerIsDisputed ? 'all rows' : 'both'} are left out.`,
  }));
  for (const { badQuotes, ...row } of headerIsDisputed ? [] : below) {
    const { cells, line } = row;
    if (disputed.has(line)) continue;
    if (badQuotes) {
      const lastLine =
        line +
        text
          .slice(row.start, row.end)
          .trimEnd()
          .split(/\r\n?|\n/).length -
        1;
      const lost = lastLine > line ? ` Lines ${line}–${lastLine} are left out.` : '';
      faults.push({
        line,
        message: `A quotation mark in this row is not closed, or not doubled within its cell.${lost}`,
      });
    } else if (cells.slice(header.cells.length).some(Boolean)) {
      const message = `This row has more cells than the header. Put quotation marks around a cell that holds “${delimiter}”.`;
      faults.push({ line, message });
    } else if (!header.cells.every((name, at) => name === (cells[at] ?? ''))) rows.push(row);
  }
  const columnOf = findColumns(header.cells, synonyms);
  return { delimiter, header, rows, faults, columnOf, cell: (row, field) => row.cells[columnOf[field] ?? -1] ?? '' };
}

/** Reads a table that the scholar has named. Throws a UserError if it lacks a required column or has a broken row. */
export async function readTable<Field extends string>(
  path: string,
  synonyms: Synonyms<Field>,
  required: NoInfer<Field>[],
): Promise<SavedTable<Field>> {
  const name = basename(path);
  let table;
  try {
    if ((await stat(path)).size > LARGEST_FILE) throw tooLarge('is');
    table = parseTable(decode(await readFile(path)).text, synonyms);
  } catch (error) {
    throw new UserError(`${name} could not be read as a CSV table. ${messageOf(error)}`);
  }
  const needed = table || required.length ? required : (Object.keys(synonyms).slice(0, 1) as Field[]);
  const missing = needed.filter((field) => table?.columnOf[field] === undefined);
  if (!table || missing.length) {
    throw new UserError(
      `${name} needs a column named ${missing.map((field) => `“${synonyms[field][0]}”`).join(' and ')}.`,
    );
  }
  for (const { line, message } of table.faults) throw new UserError(`${name}, line ${line}: ${message}`);
  return table;
}
