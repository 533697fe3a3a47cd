import * as Plot from '@observablehq/plot';
import type { Result } from '../../src/engine/protocol';
import { button, controlRow } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { figure } from '../shared/figure';
import { counted, decimal, percent, pValue } from '../shared/format';
import type { Task } from '../shared/host';
import { sideBySide } from '../shared/page';
import { notice, Region } from '../shared/region';
import { DataTable } from '../shared/table';
import { courseChart, TOPIC_SHARE } from './chart';
import { labelOf, own, shown, view, type Report } from './view';

type Lags = Result<'leadAndLag'>;
type Row = Lags['topics'][number];

const INVITATION =
  'Does a topic run ahead of a work’s citations, or follow them? Choose a table with the columns “year” and “citations” (any yearly numbers will do), or a list with the columns “citing”, “citing_year” and “cited”.';

const lagText = (lag?: number) =>
  lag === undefined
    ? '–'
    : lag
      ? `${lag > 0 ? 'leads' : 'follows'} by ${counted(Math.abs(lag), 'year')}`
      : 'keeps step';

function lagFinding({ plain, detrended, q }: Row): string {
  if (!plain) return 'Too few years overlap to work out a lag.';
  const asTheyAre = `As they stand, they fit best if the topic ${lagText(plain.lag)} (r = ${decimal(plain.r)}).`;
  if (!detrended) return `${asTheyAre} With their trends removed, nothing is left to compare.`;
  const worth =
    (q ?? 1) < 0.05
      ? 'which is more than chance'
      : detrended.p < 0.05
        ? 'which stands only if you chose this topic beforehand'
        : 'which could be chance';
  return `${asTheyAre} With their trends removed, if it ${lagText(detrended.lag)} (r = ${decimal(detrended.r)}), ${worth}.`;
}

function lagChart(row: Row): HTMLElement {
  const lags = [
    ...(row.plain?.lags.map((lag) => ({ ...lag, kind: 'As they stand' })) ?? []),
    ...(row.detrended?.lags.map((lag) => ({ ...lag, kind: 'Trends removed' })) ?? []),
  ];
  return figure({
    title: 'Lead and lag',
    finding: lagFinding(row),
    plot: ({ theme }) => ({
      height: 230,
      x: { label: 'Years by which the topic leads', domain: [-10, 10] },
      y: { label: 'Correlation', domain: [-1, 1], grid: true, ticks: 5 },
      color: { legend: true, domain: ['As they stand', 'Trends removed'], range: [theme.muted, theme.warm] },
      marks: [
        Plot.ruleY([0], { stroke: theme.faint }),
        Plot.ruleX([0], { stroke: theme.faint }),
        Plot.line(lags, { x: 'lag', y: 'r', stroke: 'kind', marker: 'dot', tip: true }),
      ],
    }),
    data: () => ({
      columns: ['Series', 'Lag', 'r', 'Years'],
      rows: lags.map(({ kind, lag, r, years }) => [kind, lag, r, years]),
    }),
  });
}

async function comparison(report: Report, task: Task) {
  const { work, label, series, closest, topics, problem, provenance } = await own('leadAndLag', shown(report), task);
  const shareOf = ({ id }: Row) => closest.find(({ topic }) => topic === id)?.share;
  const rows = topics.toSorted(
    (a, b) => (shareOf(b) ?? 0) - (shareOf(a) ?? 0) || (a.detrended?.p ?? 1) - (b.detrended?.p ?? 1),
  );
  const charts = h('div');
  const draw = (row: Row) => {
    const topic = report.topics[row.id];
    const course = courseChart({
      title: labelOf(topic),
      finding:
        work.id === label
          ? `The topic’s share, against ${label}.`
          : `The topic’s share, against ${label} of “${work.title ?? work.id}”.`,
      lines: [{ label: labelOf(topic), trend: topic }],
      timeline: report,
      unit: TOPIC_SHARE,
      overlay: { label, series },
    });
    fill(charts, problem ? [notice(problem), course] : sideBySide(course, lagChart(row)));
    charts.scrollIntoView({ block: 'nearest' });
  };
  const table = new DataTable<Row>({
    title: closest.length ? 'Topics, those closest to the work first' : 'Topics against the series',
    rows,
    pageSize: 10,
    onPick: draw,
    columns: [
      { title: 'Topic', value: ({ id }) => report.topics[id].name ?? report.topics[id].words.slice(0, 6).join(', ') },
      {
        title: 'Of the work',
        hint: 'The topic’s share of the cited work itself',
        value: shareOf,
        show: (row) => percent(shareOf(row)),
      },
      {
        title: 'As they stand',
        hint: 'The best lag. Any two rising series correlate.',
        value: ({ plain }) => plain?.lag,
        show: ({ plain }) => lagText(plain?.lag),
        align: 'left',
      },
      { title: 'r', value: ({ plain }) => plain?.r, show: ({ plain }) => decimal(plain?.r) },
      {
        title: 'Trends removed',
        hint: 'The best lag between the ups and downs that remain',
        value: ({ detrended }) => detrended?.lag,
        show: ({ detrended }) => lagText(detrended?.lag),
        align: 'left',
      },
      {
        title: 'r without trends',
        value: ({ detrended }) => detrended?.r,
        show: ({ detrended }) => decimal(detrended?.r),
      },
      {
        title: 'p',
        hint: 'Without trends, allowing for the choice of the best lag',
        value: ({ detrended }) => detrended?.p,
        show: ({ detrended }) => pValue(detrended?.p),
      },
      { title: 'q', hint: 'Allowing also for the number of topics', value: ({ q }) => q, show: ({ q }) => pValue(q) },
    ],
  });
  table.reveal(rows[0]);
  draw(rows[0]);
  return { content: [charts, table.element], provenance };
}

export function citationsTab(report: Report) {
  const region = new Region(notice(INVITATION));
  const controls = controlRow();
  const choose = async (sameTable: boolean) => {
    if (!(await own('chooseSeries', { sameTable }))) return;
    view.hasSeries = true;
    update();
  };
  function update(): void {
    fill(
      controls,
      view.hasSeries && button('Another work…', () => choose(true)),
      button(
        view.hasSeries ? 'Another table…' : 'Choose a table…',
        () => choose(false),
        view.hasSeries ? 'secondary' : 'primary',
      ),
    );
    if (view.hasSeries) region.load((task) => comparison(report, task));
  }
  update();
  return [controls, region.element];
}
