import type { Cell } from '../../src/engine/protocol';
import type { Content } from './component';

export interface Column<Row> {
  title: string;
  /** What is sorted, filtered and exported. A column without it, such as a sparkline, is only shown. */
  value?: (row: Row) => Cell;
  /** What it is sorted by, where that is not `value`. It is not exported. */
  sortBy?: (row: Row) => Cell;
  /** By default the value. */
  show?: (row: Row) => Content;
  /** Explains the heading on hover. */
  hint?: string;
  /** By default numbers are set to the right. */
  align?: 'left' | 'right' | 'center';
  /** A CSS width. */
  width?: string;
  exportOnly?: boolean;
}

export interface Sort {
  /** A column's title. */
  by: string;
  descending?: boolean;
}

const collator = new Intl.Collator('en', { numeric: true });
const isUnknown = (cell: Cell) => cell === null || cell === undefined || Number.isNaN(cell);

/** Unknown values come last in either direction, and ties keep their order. */
export function sortedRows<Row>(rows: readonly Row[], value: (row: Row) => Cell, descending = false): Row[] {
  const compare = (a: Cell, b: Cell) =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
  const keyed = rows.map((row) => ({ row, key: value(row) }));
  const known = keyed.filter(({ key }) => !isUnknown(key));
  known.sort((a, b) => (descending ? compare(b.key, a.key) : compare(a.key, b.key)));
  return [...known, ...keyed.filter(({ key }) => isUnknown(key))].map(({ row }) => row);
}

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ς', 'σ');

/** Keeps rows that hold every typed word, whatever its case and accents. Measurements are not searched. */
export function rowFilter<Row>(columns: Column<Row>[]): (rows: readonly Row[], typed: string) => readonly Row[] {
  const texts = new Map<Row, string>();
  const textOf = (row: Row) => {
    if (!texts.has(row)) {
      const cells = columns.map(({ value }) => value?.(row));
      texts.set(row, folded(cells.filter((cell) => typeof cell === 'string' || Number.isInteger(cell)).join('\n')));
    }
    return texts.get(row)!;
  };
  return (rows, typed) => {
    const words = folded(typed).split(/\s+/).filter(Boolean);
    return words.length ? rows.filter((row) => words.every((word) => textOf(row).includes(word))) : rows;
  };
}
