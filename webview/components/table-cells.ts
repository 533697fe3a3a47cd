import { html } from 'lit';
import type { Cell, Table } from '../../src/engine/protocol';
import { significant } from '../shared/format';
import type { Column } from './table-rows';

function plain(cell: Cell): string {
  if (typeof cell === 'number') return significant(cell);
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return cell ?? '–';
}

export const isNumeric = <Row>({ value }: Column<Row>, rows: readonly Row[]): boolean =>
  rows.slice(0, 1000).some((row) => typeof value?.(row) === 'number');

export const cellsOf = <Row>(row: Row, columns: Column<Row>[], alignments: string[]) =>
  columns.map(
    ({ show, value }, index) => html`<td class=${alignments[index]}>${show ? show(row) : plain(value?.(row))}</td>`,
  );

/** A click on one of these is not a click on its row. */
export const isInControl = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.closest('button, vscode-button, vscode-checkbox, vscode-dropdown, vscode-text-field, vscode-text-area') !==
    null;

export function valuesOf<Row>(rows: readonly Row[], columns: Column<Row>[]): Table {
  const valued = columns.filter(({ value }) => value);
  return {
    columns: valued.map(({ title }) => title),
    rows: rows.map((row) => valued.map(({ value }) => value?.(row))),
  };
}
