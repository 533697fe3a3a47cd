import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import { present } from '../components/component';
import { dots } from '../components/dots';
import { fetched } from '../components/fetched';
import { figure } from '../components/figure';
import { notice, sideBySide } from '../components/layout';
import { table } from '../components/table';
import { counted, decimal, shortened, whole } from '../shared/format';
import { ask } from '../shared/host';
import { choicesOf, REPRESENTATION_NAMES, type Report, type Representation } from './report';

type Comparison = Result<'compareRepresentations'>;
type Row = Comparison['table'][number];

export const agreementTab = (report: Report) =>
  fetched(
    [report],
    (task) => ask('compareRepresentations', choicesOf(report), task),
    (comparison) =>
      present([
        comparison.missing.map(({ representation, reason }) =>
          notice(`${REPRESENTATION_NAMES[representation]} is left out. ${reason}`),
        ),
        sideBySide(comparison.agreement.map((pair) => agreementFigure(comparison, pair))),
        comparison.table.length > 0 && tableOne(comparison),
      ]),
  );

function agreementFigure({ works, standings }: Comparison, { a, b, spearman }: Comparison['agreement'][number]) {
  const valuesOf = (name: Representation) => standings.find(({ representation }) => representation === name)!.values;
  const [xs, ys] = [valuesOf(a), valuesOf(b)];
  const [first, second] = [REPRESENTATION_NAMES[a], REPRESENTATION_NAMES[b]];
  const strength = spearman >= 0.7 ? 'They largely agree' : spearman >= 0.3 ? 'They partly agree' : 'They hardly agree';
  return figure({
    title: `${first} and ${second.toLowerCase()}`,
    finding: `${strength}: a rank correlation of ${decimal(spearman)} over ${counted(works.length, 'work')}.`,
    data: () => ({
      columns: ['Id', 'Work', first, second],
      rows: works.map(({ id, title }, i) => [id, title, xs[i], ys[i]]),
    }),
    plot: ({ theme }) => ({
      height: 250,
      x: { label: `Standing by ${first.toLowerCase()}` },
      y: { label: `Standing by ${second.toLowerCase()}` },
      marks: [
        Plot.ruleX([0], { stroke: theme.faint }),
        Plot.ruleY([0], { stroke: theme.faint }),
        dots(works, {
          x: xs,
          y: ys,
          r: works.length > 500 ? 1.5 : 2.5,
          fill: theme.series[0],
          fillOpacity: 0.6,
          tip: true,
          title: ({ title }: (typeof works)[number]) => shortened(title, 70),
        }),
      ],
    }),
  });
}

function tableOne({ table: rows }: Comparison) {
  const cells = [...(rows[0]?.cells.entries() ?? [])].sort(
    ([, a], [, b]) => Number(a.workScore === 'all passages') - Number(b.workScore === 'all passages'),
  );
  return table<Row>({
    title: 'How much each method explains (R², the date included)',
    rows,
    columns: [
      { title: 'Evidence', value: ({ outcome }) => outcome },
      { title: 'Works', value: ({ n }) => n, show: ({ n }) => whole(n) },
      { title: 'Date alone', value: ({ r2DateOnly }) => r2DateOnly, show: ({ r2DateOnly }) => decimal(r2DateOnly, 3) },
      ...cells.map(([index, { representation, workScore }]) => ({
        title: `${REPRESENTATION_NAMES[representation]}, ${workScore === 'top quarter' ? 'top quarter' : 'all'}`,
        value: (row: Row) => row.cells[index].r2,
        show: ({ cells: all }: Row) => {
          const { r2 } = all[index];
          return all.every((other) => (other.r2 ?? 0) <= (r2 ?? -1)) ? html`<b>${decimal(r2, 3)}</b>` : decimal(r2, 3);
        },
      })),
    ],
  });
}
