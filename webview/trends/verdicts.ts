import { html } from 'lit';
import type { Trend, Verdict } from '../../src/features/trends/api';
import { sparkline } from '../components/sparkline';
import type { Column } from '../components/table-rows';
import { decimal, pValue, significant, year, yearSpan } from '../shared/format';
import { view, type Report } from './view';

export type Timeline = Pick<Report, 'periods' | 'periodYears'>;

/** How shares are shown: in hundredths for topics, in ten-thousandths for words. */
export interface Unit {
  scale: number;
  axis: string;
  /** Of a change. */
  points: string;
  /** After a number. */
  sign: string;
}

const TONES: Partial<Record<Verdict, 'warm' | 'cool'>> = {
  emerging: 'warm',
  'appeared late': 'warm',
  declining: 'cool',
};

function when({ began, peaked, series }: Trend, about = 'from about'): string {
  const start = began === series[0].year ? 'from the start' : `${about} ${year(began)}`;
  return [began !== null && start, peaked !== null && `peak ${year(peaked)}`].filter(Boolean).join(', ');
}

export function finding(label: string, trend: Trend, { scale, sign }: Unit): string {
  const { verdict, steady, early, late, p, tau, peaked, series } = trend;
  const third = Math.ceil(series.length / 3);
  const level = (share: number, points: Trend['series']) =>
    `${significant(Number((scale * share).toPrecision(2)))}${sign} in ${yearSpan(points[0].year, points[points.length - 1].year)}`;
  const change = `${level(early, series.slice(0, third))}, and ${level(late, series.slice(-third))}`;
  const course = steady ? 'The rise is steady.' : 'It rose in these texts, but drift alone might do as much.';
  const sentences: Record<Verdict, string> = {
    emerging: `${peaked === null ? 'is emerging' : 'emerged'}, ${when(trend)}: ${change}. ${peaked === null ? course : 'It is now well below its peak.'}`,
    'appeared late': `appeared late, ${when(trend)}: ${change}.`,
    'rose and fell': `rose and fell: ${when(trend)}.`,
    declining: `is declining: ${change}.`,
    'no clear trend':
      p < 0.05
        ? `seems to ${tau > 0 ? 'rise' : 'fall'}, but the choice of works and authors could do as much.`
        : 'shows no clear trend.',
  };
  return `“${label}” ${sentences[verdict]}`;
}

/** The points of a series, with an unknown between two periods that are not neighbours, so that a line breaks there. */
export function withGaps<Point>(points: Point[], { periods }: Timeline): (Point | null)[] {
  const follows = (i: number) => periods[i].first - periods[i - 1].last <= (periods[i].first === 1 ? 2 : 1);
  return points.flatMap((point, i) => (i && !follows(i) ? [null, point] : [point]));
}

function course(trend: Trend, timeline: Timeline) {
  const points = withGaps(trend.series, timeline);
  return sparkline(
    points.map((point) => point && point.share),
    {
      label: trend.verdictText,
      x: points.map((point) => point?.year ?? 0),
      colour: `var(--${TONES[trend.verdict] ?? 'muted'})`,
    },
  );
}

function statisticColumns({ scale, points }: Unit): Column<Trend>[] {
  const test = (title: string, hint: string, value: (trend: Trend) => number): Column<Trend> => ({
    title,
    hint,
    value,
    show: (trend) => pValue(value(trend)),
  });
  return [
    {
      title: 'Change',
      hint: `Sen’s slope, in ${points} a decade`,
      value: ({ slope }) => 10 * scale * slope,
      show: ({ slope }) => significant(10 * scale * slope),
    },
    { title: 'Change, low', value: ({ slopeLow }) => 10 * scale * slopeLow, exportOnly: true },
    { title: 'Change, high', value: ({ slopeHigh }) => 10 * scale * slopeHigh, exportOnly: true },
    { title: 'Unit of change', value: () => `${points} a decade`, exportOnly: true },
    {
      title: 'τ',
      hint: 'Kendall’s τ: from −1 (always falling) to 1 (always rising)',
      value: ({ tau }) => tau,
      show: ({ tau }) => decimal(tau),
    },
    test('p', 'The plain Mann–Kendall test', ({ p }) => p),
    test(
      'q',
      'Allows for the choice of works and authors, and for testing many at once. The verdict rests on it.',
      ({ q }) => q,
    ),
    test('p with drift', 'Allows for a random walk. A rise is steady if this is below 0.02.', ({ pDrift }) => pDrift),
  ];
}

export const trendColumns = (timeline: Timeline, unit: Unit): Column<Trend>[] => [
  { title: 'Course', show: (trend) => course(trend, timeline) },
  {
    title: 'Verdict',
    value: ({ verdictText }) => verdictText,
    show: (trend) => {
      const style = trend.verdict === 'no clear trend' ? 'muted unbroken' : `badge ${TONES[trend.verdict] ?? ''}`;
      return html`<span class=${style}>${trend.verdictText}</span>`;
    },
  },
  {
    title: 'Rise began',
    value: ({ began }) => began,
    show: (trend) => html`<span class="unbroken">${when(trend, 'c.')}</span>`,
    align: 'left',
  },
  { title: 'Peak', value: ({ peaked }) => peaked, exportOnly: true },
  ...statisticColumns(unit).map((column) => ({ ...column, exportOnly: column.exportOnly ?? !view.showsStatistics })),
];
