import type { Table } from '../../src/engine/protocol';
import { act } from './host';

const CELLS_A_SLICE = 3000;

/** Asks where to save a table as CSV, and saves it there. */
export async function saveTable(name: string, { columns, rows }: Table, provenance: string): Promise<void> {
  const [of, step] = [crypto.randomUUID(), Math.ceil(CELLS_A_SLICE / columns.length)];
  for (let first = 0; !first || first < rows.length; first += step) {
    const table = { columns, rows: rows.slice(first, first + step) };
    await act('saveTable', { name, table, provenance, slice: { of, isLast: first + step >= rows.length } });
  }
}
