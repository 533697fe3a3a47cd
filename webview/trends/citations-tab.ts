import * as Plot from '@observablehq/plot';
import { html, nothing } from 'lit';
import type { Result } from '../../src/engine/protocol';
import { button, controlRow } from '../components/controls';
import { fetched } from '../components/fetched';
import { figure } from '../components/figure';
import { notice, sideBySide } from '../components/layout';
import { table } from '../components/table';
import type { Column } from '../components/table-rows';
import { counted, decimal, percent, pValue } from '../shared/format';
import type { Task } from '../shared/host';
import { courseChart, TOPIC_SHARE } from './chart';
import { labelOf, own, shown, view, type Report } from './view';

type Lags = Result<'leadAndLag'>;
type Row = Lags['topics'][number];

export const CITATIONS = 'Citations';

let picked: Row | undefined;

const relationText = ({ relation, detrended }: Row) =>
  relation && (detrended!.lag ? `${relation} by ${counted(Math.abs(detrended!.lag), 'year')}` : relation);

function lagFinding(row: Row): string {
  const { plain, detrended, q } = row;
  if (row.relation) return `The topic ${relationText(row)}, by more than chance or their common trend explains.`;
  if (!plain) return 'Too few years overlap to work out a lag.';
  if (detrended && detrended.r > 0 && q! < 0.05)
    return 'The two move together, but too few years overlap to try the topic both ahead and behind.';
  return 'The topic is not shown to lead or to follow.';
}

function lagChart(row: Row) {
  const lags = [
    ...(row.plain?.lags.map((lag) => ({ ...lag, kind: 'As they stand' })) ?? []),
    ...(row.detrended?.lags.map((lag) => ({ ...lag, kind: 'Trends removed' })) ?? []),
  ];
  return figure({
    title: 'Lead and lag',
    finding: lagFinding(row),
    plot: ({ theme }) => ({
      height: 230,
      x: { label: 'Years by which the topic is set ahead', domain: [-10, 10] },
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

function columns(report: Report, { closest }: Lags): Column<Row>[] {
  const statistic = (
    title: string,
    value: (row: Row) => number | null | undefined,
    format: typeof pValue,
    hint?: string,
  ) => ({
    title,
    hint,
    value,
    show: (row: Row) => format(value(row)),
    exportOnly: !view.showsStatistics,
  });
  const years = (lag: number | null | undefined) => decimal(lag, 0);
  const shareOf = ({ id }: Row) => closest.find(({ topic }) => topic === id)?.share;
  return [
    { title: 'Topic', value: ({ id }) => labelOf(report.topics[id]) },
    {
      title: 'Of the work',
      hint: 'The topic’s share of the cited work itself',
      value: shareOf,
      show: (row) => percent(shareOf(row)),
    },
    {
      title: 'Lead or lag',
      value: (row) => relationText(row) ?? 'not shown',
      show: (row) => relationText(row) ?? html`<span class="muted">not shown</span>`,
    },
    statistic('Best lag', ({ plain }) => plain?.lag, years, 'As the series stand. Any two rising series correlate.'),
    statistic('r', ({ plain }) => plain?.r, decimal),
    statistic('Best lag without trends', ({ detrended }) => detrended?.lag, years),
    statistic('r without trends', ({ detrended }) => detrended?.r, decimal),
    statistic('p', ({ detrended }) => detrended?.p, pValue, 'Without trends, allowing for the choice of the best lag'),
    statistic('q', ({ q }) => q, pValue, 'Allowing also for the number of topics'),
  ];
}

async function loadLags(report: Report, task: Task): Promise<Lags> {
  const lags = await own('leadAndLag', shown(report), task);
  const shareOf = ({ id }: Row) => lags.closest.find(({ topic }) => topic === id)?.share ?? 0;
  lags.topics.sort((a, b) => shareOf(b) - shareOf(a) || (a.detrended?.p ?? 1) - (b.detrended?.p ?? 1));
  return lags;
}

function comparison(report: Report, lags: Lags) {
  const { work, label, series, closest, topics: rows, problem, caveat } = lags;
  const row = picked && rows.includes(picked) ? picked : rows[0];
  const topic = report.topics[row.id];
  const course = courseChart({
    title: labelOf(topic),
    finding: `The topic’s share, against ${label}${work.id === label ? '' : ` of “${work.title ?? work.id}”`}.`,
    lines: [{ label: labelOf(topic), trend: topic }],
    timeline: report,
    unit: TOPIC_SHARE,
    overlay: { label, series },
  });
  return [
    caveat ? notice(caveat) : nothing,
    problem ? [notice(problem), course] : sideBySide(course, lagChart(row)),
    table<Row>({
      title: closest.length ? 'Topics, those closest to the work first' : 'Topics against the series',
      rows,
      pageSize: 10,
      onPick: (each) => (picked = each),
      isPicked: (each) => each === row,
      columns: columns(report, lags),
    }),
  ];
}

export async function chooseSeries(sameTable: boolean): Promise<void> {
  if (await own('chooseSeries', { sameTable }))
    Object.assign(view, { seriesChoices: view.seriesChoices + 1, tab: CITATIONS });
}

export const citationsTab = (report: Report) => [
  controlRow(
    button('Another work…', () => chooseSeries(true)),
    button('Another table…', () => chooseSeries(false)),
  ),
  fetched(
    [report, view.seriesChoices],
    (task) => loadLags(report, task),
    (lags) => comparison(report, lags),
  ),
];
