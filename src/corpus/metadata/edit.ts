import { basename } from 'node:path';
import { assertUnchanged, changeFile } from '../../base/change-file';
import { csvCell } from '../../base/csv';
import { UserError } from '../../base/user-error';
import { decode, encode } from '../decode';
import { parseTable, type SavedTable, type TableRow } from '../table';
import { columnFor, METADATA_COLUMNS } from './columns';

export interface RowEdit {
  /** The row to change, by its line and what it names. Without it, a row is added, unless one names the same text. */
  row?: { line: number; file: string; id?: string };
  /** By column name, or any synonym of it. A column that the table lacks is added to its header. */
  cells: Record<string, string>;
}

type Table = SavedTable<keyof typeof METADATA_COLUMNS>;

/** With a byte order mark, without which Excel misreads accents. */
const NEW_TABLE = Buffer.from('\ufefffile,title,author,year,birth,death\n');

/** A row's cells exactly as they are written, quotation marks and all. The parser has said which hold a delimiter. */
function writtenCells(text: string, { start, end, cells }: TableRow, delimiter: string): string[] {
  const pieces = text.slice(start, end).split(delimiter);
  const written = cells.map((cell) => pieces.splice(0, cell.split(delimiter).length).join(delimiter));
  return pieces.length ? cells.map((cell) => csvCell(cell, delimiter)) : written;
}

function withCells(written: string[], cells: Map<number, string>, delimiter: string): string {
  const changed = [...written];
  for (const [column, value] of cells) changed[column] = csvCell(value, delimiter);
  return Array.from(changed, (cell = '') => cell).join(delimiter);
}

/** The table's text with `edits` made, and every other character as it was. If `known` is given, no other value is replaced. */
export function editTable(text: string, edits: RowEdit[], known?: string[]): string {
  const table: Table | undefined = parseTable(text, METADATA_COLUMNS);
  if (!table) throw new UserError('The metadata table has no header. Give it a column named “file”.');
  for (const { line, message } of table.faults)
    throw new UserError(`Mend line ${line} of the metadata table first. ${message}`);
  const { delimiter, header } = table;
  const names = [...header.cells];
  const newNames = new Map<number, string>();
  const width = table.rows.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  const lineEnd = /^(\r\n?|\n)/.exec(text.slice(header.end))?.[0] ?? '\n';
  const { end } = table.rows.at(-1) ?? header;
  const nameOf = (file = '', id = '') => `${file}\n${id}`;
  const nameIn = (row: TableRow) => nameOf(table.cell(row, 'file'), table.cell(row, 'id'));
  const byLine = new Map(table.rows.map((row) => [row.line, row]));
  const byName = new Map(table.rows.toReversed().map((row) => [nameIn(row), row]));
  const changed = new Map<TableRow, Map<number, string>>();
  const replaceable = new Set(known);
  let added = '';

  for (const { row: wanted, cells } of edits) {
    const byColumn = new Map<number, string>();
    for (const [name, value] of Object.entries(cells)) {
      let column = columnFor(name, names);
      if (column === undefined) newNames.set((column = names.push(name) - 1), name);
      byColumn.set(column, value);
    }
    // Another window may have moved the row meanwhile, or added it.
    const name = nameOf((wanted ?? cells).file, (wanted ?? cells).id);
    const atLine = wanted && byLine.get(wanted.line);
    const row = atLine && nameIn(atLine) === name ? atLine : byName.get(name);
    for (const [column, value] of byColumn) {
      const cell = row?.cells[column] ?? '';
      if (known && !replaceable.has(cell))
        assertUnchanged(`The cell “${names[column]}” in line ${row?.line}`, cell, [value]);
    }
    if (row) changed.set(row, new Map([...(changed.get(row) ?? []), ...byColumn]));
    else if (wanted) throw new UserError('The metadata table has just changed. Try again.');
    else added += lineEnd + withCells(Array<string>(Math.max(width, names.length)).fill(''), byColumn, delimiter);
  }
  if (newNames.size) changed.set(header, newNames);
  let [result, at] = ['', 0];
  for (const [row, cells] of [...changed].sort(([a], [b]) => a.start - b.start)) {
    result += text.slice(at, row.start) + withCells(writtenCells(text, row, delimiter), cells, delimiter);
    at = row.end;
  }
  return result + text.slice(at, end) + added + text.slice(end);
}

/** Edits a table on disk in its own encoding, or makes it. */
export const saveEdits = (path: string, edits: RowEdit[], known?: string[]): Promise<void> =>
  changeFile(path, (saved) => {
    const bytes = saved?.length ? saved : NEW_TABLE;
    const decoded = decode(bytes);
    const edited = editTable(decoded.text, edits, known);
    const after = encode(edited, decoded);
    if (encode(decoded.text, decoded).equals(bytes) && decode(after).text === edited) return after;
    throw new UserError(
      `${basename(path)} is saved in an encoding that cannot hold this. Save it as “CSV UTF-8” first.`,
    );
  });
