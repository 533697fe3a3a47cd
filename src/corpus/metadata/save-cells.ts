import { dirname, relative, resolve, sep } from 'node:path';
import { groupBy } from '../../base/group-by';
import { UserError } from '../../base/user-error';
import { isWithin } from '../../base/within';
import type { DocumentHeader } from '../model';
import { saveEdits, type RowEdit } from './edit';
import { plainId, type MetadataRow, type MetadataTables } from './tables';

export interface CellChange {
  header: Pick<DocumentHeader, 'file' | 'key' | 'metadata'>;
  /** By default the row that describes the document, or a new one in the nearest table. */
  row?: MetadataRow;
  cells: Record<string, string>;
}

export const pathFromTable = (root: string, table: string, file: string): string =>
  relative(dirname(resolve(root, table)), resolve(root, file))
    .split(sep)
    .join('/');

/** Writes cells for some documents, and returns the tables that it saved. Only `known` values are replaced, if given. */
export async function saveCells(
  roots: string[],
  tables: MetadataTables,
  changes: CellChange[],
  known?: string[],
): Promise<string[]> {
  const [root] = roots;
  const edits = changes.map(({ header, cells, row = tables.ownRows(header, header.metadata.id)[0] }) => {
    if (row) return { table: row.table, row: { line: row.line, file: row.file, id: row.metadata.id }, cells };
    const above = tables.files.find(({ file }) => !pathFromTable(root, file, header.file).startsWith('../'));
    const table = above?.file ?? 'metadata.csv';
    const id = header.key && { id: header.metadata.id ?? plainId(header) };
    return { table, cells: { file: pathFromTable(root, table, header.file), ...id, ...cells } };
  });
  const byTable = groupBy<RowEdit & { table: string }, string>(edits, ({ table }) => table);
  for (const [table, inTable] of byTable) {
    const path = resolve(root, table);
    if (!isWithin(roots, path))
      throw new UserError(`${table} is a link that leads out of the open folders. Put the table itself in its place.`);
    await saveEdits(path, inTable, known);
  }
  return [...byTable.keys()];
}
