import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import Papa from 'papaparse';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { decode } from '../decode';
import { findColumns, parseTable, type SavedTable, type TableRow } from '../table';
import { UserError } from '../user-error';
import { METADATA_COLUMNS } from './columns';

export interface RowEdit {
  /** The row to change, by its line and what it names. Without it, a row is added. */
  row?: { line: number; file: string; id?: string };
  /** By column name, or any synonym of it. A column that the table lacks is added to its header. */
  cells: Record<string, string>;
}

type Table = SavedTable<keyof typeof METADATA_COLUMNS>;

/** With a byte order mark, without which Excel misreads accents. */
const NEW_TABLE = Buffer.from('\ufefffile,title,author,year,birth,death\n');

const quoted = (value: string, delimiter: string) =>
  Papa.unparse([[value]], { delimiter, escapeFormulae: /^[=+@]|^-(?![\d-]+$)/ });

/** A row's cells exactly as they are written, quotation marks and all. */
function writtenCells(text: string, { start, end }: TableRow, delimiter: string): string[] {
  const cell = new RegExp(`(?<=^|[${delimiter}])(?: *"(?:[^"]|"")*" *(?=[${delimiter}]|$)|[^${delimiter}]*)`, 'g');
  return text.slice(start, end).match(cell) ?? [];
}

function withCells(written: string[], cells: Map<number, string>, delimiter: string): string {
  const changed = [...written];
  for (const [column, value] of cells) changed[column] = quoted(value, delimiter);
  return Array.from(changed, (cell = '') => cell).join(delimiter);
}

function columnFor(name: string, header: string[]): number | undefined {
  const field = Object.values(METADATA_COLUMNS).find((synonyms) => synonyms[0] === name);
  return findColumns(header, { wanted: field ?? [name] }).wanted;
}

/** The table's text with `edits` made, and every other character as it was. */
export function editTable(text: string, edits: RowEdit[]): string {
  const table: Table | undefined = parseTable(text, METADATA_COLUMNS);
  if (!table) throw new UserError('The metadata table has no header. Give it a column named “file”.');
  for (const { line, message } of table.faults)
    throw new UserError(`Mend line ${line} of the metadata table first. ${message}`);
  const { delimiter, header } = table;
  const names = [...header.cells];
  const newNames = new Map<number, string>();
  const changes: { start: number; end: number; text: string }[] = [];
  const rewrite = (row: TableRow, cells: Map<number, string>) =>
    changes.push({ ...row, text: withCells(writtenCells(text, row, delimiter), cells, delimiter) });
  const width = table.rows.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  const lineEnd = /^(\r\n?|\n)/.exec(text.slice(header.end))?.[0] ?? '\n';
  const { end } = table.rows.at(-1) ?? header;
  let added = '';

  for (const { row: wanted, cells } of edits) {
    const byColumn = new Map<number, string>();
    for (const [name, value] of Object.entries(cells)) {
      let column = columnFor(name, names);
      if (column === undefined) newNames.set((column = names.push(name) - 1), name);
      byColumn.set(column, value);
    }
    const row = table.rows.find(({ line }) => line === wanted?.line);
    if (!wanted)
      added += lineEnd + withCells(Array<string>(Math.max(width, names.length)).fill(''), byColumn, delimiter);
    else if (row && table.cell(row, 'file') === wanted.file && table.cell(row, 'id') === (wanted.id ?? ''))
      rewrite(row, byColumn);
    else throw new UserError('The metadata table has just changed. Try again.');
  }
  if (newNames.size) rewrite(header, newNames);
  changes.push({ start: end, end, text: added });
  return changes
    .sort((a, b) => b.start - a.start)
    .reduce((result, change) => result.slice(0, change.start) + change.text + result.slice(change.end), text);
}

function encoded(text: string, encoding: string): Buffer | undefined {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  try {
    return Buffer.from(windows1252fromString(text));
  } catch {
    return undefined;
  }
}

/** Edits a table on disk in its own encoding, or makes it. */
export async function saveEdits(path: string, edits: RowEdit[]): Promise<void> {
  const release = await lock(path, { realpath: false, retries: { retries: 60, minTimeout: 20, maxTimeout: 250 } });
  try {
    const saved = existsSync(path) ? await readFile(path) : undefined;
    const bytes = saved?.length ? saved : NEW_TABLE;
    const { text, encoding, hasByteOrderMark } = decode(bytes);
    const encode = (content: string) => encoded((hasByteOrderMark ? '\ufeff' : '') + content, encoding);
    const edited = editTable(text, edits);
    const after = encode(edited);
    if (!after || !encode(text)?.equals(bytes) || decode(after).text !== edited) {
      throw new UserError(
        `${basename(path)} is saved in an encoding that cannot hold this. Save it as “CSV UTF-8” first.`,
      );
    }
    await writeFileAtomic(path, after).catch((error: NodeJS.ErrnoException) => {
      throw new UserError(
        `${basename(path)} could not be saved (${error.code}). If it is open in a spreadsheet, close it.`,
      );
    });
  } finally {
    await release();
  }
}
