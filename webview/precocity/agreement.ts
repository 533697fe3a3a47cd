import * as Plot from '@observablehq/plot';
import type { Result } from '../../src/engine/protocol';
import { h } from '../shared/dom';
import { dots } from '../shared/dots';
import { figure } from '../shared/figure';
import { counted, decimal, shortened, whole } from '../shared/format';
import { ask } from '../shared/host';
import { sideBySide } from '../shared/page';
import { notice, Region } from '../shared/region';
import { table } from '../shared/table';
import { choicesOf, REPRESENTATION_NAMES, type Report, type Representation } from './report';

type Comparison = Result<'compareRepresentations'>;
type Row = Comparison['table'][number];

export function agreementTab(report: Report) {
  const region = new Region();
  region.load(async (task) => {
    const comparison = await ask('compareRepresentations', choicesOf(report), task);
    const content = [
      comparison.missing.map(({ representation, reason }) =>
        notice(`${REPRESENTATION_NAMES[representation]} is left out. ${reason}`),
      ),
      sideBySide(comparison.agreement.map((pair) => agreementFigure(comparison, pair))),
      tableOne(comparison),
    ];
    return { content, provenance: comparison.provenance };
  });
  return region.element;
}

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
    empty:
      'To test the methods against other evidence, add a column to the metadata: citations, birth, or any with yes and no.',
    columns: [
      { title: 'Evidence', value: ({ outcome }) => outcome },
      { title: 'Works', value: ({ n }) => n, show: ({ n }) => whole(n) },
      { title: 'Date alone', value: ({ r2DateOnly }) => r2DateOnly, show: ({ r2DateOnly }) => decimal(r2DateOnly, 3) },
      ...cells.map(([index, { representation, workScore }]) => ({
        title: `${REPRESENTATION_NAMES[representation]}, ${workScore === 'top quarter' ? 'top quarter' : 'all'}`,
        value: (row: Row) => row.cells[index].r2,
        show: (row: Row) =>
          h(
            row.cells.every(({ r2 }) => (r2 ?? 0) <= (row.cells[index].r2 ?? -1)) ? 'b' : 'span',
            {},
            decimal(row.cells[index].r2, 3),
          ),
      })),
    ],
  });
}
