import { html } from 'lit';
import type { Column } from '../components/table-rows';
import { decimal } from '../shared/format';

function verdictOf(standing: number): string {
  if (Math.abs(standing) < 1) return 'of its time';
  return `${Math.abs(standing) < 2 ? '' : 'far '}${standing > 0 ? 'ahead' : 'behind'}`;
}

/** A standing in words, and as a number where the figures are shown. */
export const verdictColumns = <Row extends { standing: number }>(hint: string, hasFigures: boolean): Column<Row>[] => [
  {
    title: 'For its time',
    hint,
    value: ({ standing }) => verdictOf(standing),
    show: ({ standing }) =>
      html`<span class="verdict ${Math.abs(standing) < 1 ? '' : `badge ${standing > 0 ? 'warm' : 'cool'}`}">${verdictOf(standing)}</span>`,
  },
  {
    title: 'Standing',
    hint: `${hint}, in standard deviations`,
    value: ({ standing }) => standing,
    show: ({ standing }) => decimal(standing),
    exportOnly: !hasFigures,
  },
];
