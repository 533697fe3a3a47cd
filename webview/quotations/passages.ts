import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import type { PassageRow, StripRow } from '../../src/features/quotations/api';
import { figure } from '../components/figure';
import { table } from '../components/table';
import { counted, shortened, whole, yearSpan } from '../shared/format';
import { read, type Overview } from './state';

const NAMED = 4;
const ROW_HEIGHT = 13;

const readPassage = (id: string, tokens: PassageRow['tokens'], citation: string) =>
  read({ kind: 'passage', id, tokens }, `Of ${citation}, the earliest first`);

function when({ years }: PassageRow): string {
  if (!years) return '';
  return `${years.isApproximate ? 'about ' : ''}${yearSpan(years.first, years.last)}`;
}

function who({ quoters }: PassageRow): string {
  const more = quoters.length > NAMED + 1 ? quoters.length - NAMED : 0;
  return quoters.slice(0, quoters.length - more).join(', ') + (more ? ` and ${more} more` : '');
}

export const mostQuoted = ({ passages, totals }: Overview) =>
  table<PassageRow>({
    title: passages.length < totals.passages ? `The ${whole(passages.length)} most-quoted passages` : 'Quoted passages',
    rows: passages,
    pageSize: 10,
    empty: 'No passage of the source is quoted.',
    onPick: ({ passage, tokens }) => readPassage(passage.id, tokens, passage.citation),
    columns: [
      {
        title: 'Passage',
        width: '42%',
        value: ({ passage }) => passage.citation,
        show: ({ passage }) =>
          html`<b>${passage.citation}</b><div class="quoted" dir="auto">${shortened(passage.text, 220)}</div>`,
      },
      { title: 'Text', value: ({ passage }) => passage.text, exportOnly: true },
      { title: 'Works', value: ({ works }) => works, hint: 'How many works quote it', width: '7ch' },
      { title: 'Quotations', value: ({ quotations }) => quotations, width: '11ch' },
      { title: 'Who', value: ({ quoters }) => quoters.join('; '), show: who, hint: 'The earliest first' },
      { title: 'When', value: when, sortBy: ({ years }) => years?.first, width: '14ch' },
    ],
  });

export function sourceStrip({ strip: { rows, leftOut } }: Overview) {
  type Cell = StripRow['cells'][number] & { row: number };
  const cells = rows.flatMap(({ cells: own }, row) => own.map((cell): Cell => ({ ...cell, row })));
  const fullest = rows.reduce((most, row) => (row.quotations > most.quotations ? row : most));
  const others = leftOut ? ` Left out: ${counted(leftOut, 'work')} with fewer quotations.` : '';
  const title = ({ citation, quotations }: Cell) => `${citation}\n${counted(quotations, 'quotation')}`;
  return figure<Cell>({
    title: 'The source, shaded by use',
    finding: `Each strip runs from the beginning to the end of its text. ${fullest.label} has ${counted(fullest.quotations, 'quotation')}${rows.length > 1 ? ', and none has more' : ''}.${others}`,
    onPick: ({ id, tokens, citation }) => readPassage(id, tokens, citation),
    data: () => ({
      columns: ['Part', 'Passage', 'Quotations'],
      rows: cells.map((cell) => [rows[cell.row].label, cell.citation, cell.quotations]),
    }),
    plot: ({ theme }) => ({
      height: 20 + Math.max(40, ROW_HEIGHT * rows.length),
      marginTop: 10,
      marginBottom: 10,
      marginLeft: 16 + 6.5 * Math.min(26, Math.max(...rows.map(({ label }) => label.length))),
      x: { domain: [0, 1], axis: null },
      y: {
        type: 'band',
        domain: [...rows.keys()],
        label: null,
        tickSize: 0,
        tickFormat: (row: number) => shortened(rows[row].label, 26),
      },
      color: {
        type: 'linear',
        domain: [1, Math.max(2, ...cells.map(({ quotations }) => quotations))],
        tickFormat: (count: number) => (Number.isInteger(count) ? whole(count) : ''),
        range: [theme.sequential[1], theme.sequential[3]],
        interpolate: 'lab',
        legend: true,
        label: 'Quotations',
      },
      marks: [
        Plot.barX([...rows.keys()], { x1: 0, x2: 1, y: (row: number) => row, fill: theme.faint, fillOpacity: 0.25 }),
        Plot.barX(cells, { x1: 'from', x2: 'to', y: 'row', fill: 'quotations' }),
        Plot.tip(cells, Plot.pointer({ x: ({ from, to }: Cell) => (from + to) / 2, y: 'row', title })),
      ],
    }),
  });
}
