import { csvRows, toCsv, type Table } from '../../base/csv';
import { saveFile } from './save';

export interface TableExport {
  name: string;
  table: Table;
  provenance: string;
  /** A long table comes a slice of rows at a time, so that none holds up the editor. */
  slice?: { of: string; isLast: boolean };
}

const begun = new Map<string, Buffer[]>();

/** CSV has no comments, so the provenance is a last column, filled in the first row. */
export async function saveTable({ name, table, provenance, slice }: TableExport): Promise<void> {
  const { of = '', isLast = true } = slice ?? {};
  const parts = begun.get(of) ?? [];
  const isFirst = !parts.length;
  const rows = table.rows.map((row, index) => [...row, isFirst && !index ? provenance : '']);
  parts.push(Buffer.from(isFirst ? toCsv({ columns: [...table.columns, 'Provenance'], rows }) : csvRows(rows)));
  if (!isLast) return void begun.set(of, parts);
  begun.delete(of);
  await saveFile({ name, format: 'csv', content: parts });
}
