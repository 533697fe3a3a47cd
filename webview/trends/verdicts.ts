import type { Trend, Verdict } from '../../src/features/trends/api';
import { h } from '../shared/dom';
import { decimal, pValue, significant, year, yearSpan } from '../shared/format';
import { sparkline } from '../shared/sparkline';
import type { Column } from '../shared/table-rows';
import type { Report } from './view';

export type Timeline = Pick<Report, 'periods' | 'periodYears'>;

/** How shares are shown: in hundredths for topics, in ten-thousandths for words. */
export interface Unit {
  scale: number;
  axis: string;
  /** Of a change. */
  points: string;
}

const VERDICTS: Record<Verdict, { text: string; tone?: 'warm' | 'cool' }> = {
  emerging: { text: 'Emerging', tone: 'warm' },
  'rose and fell': { text: 'Rose and fell' },
  declining: { text: 'Declining', tone: 'cool' },
  'no clear trend': { text: 'No clear trend' },
};

export const byVerdict = (a: Trend, b: Trend): number => {
  const place = ({ verdict }: Trend) => Object.keys(VERDICTS).indexOf(verdict);
  const strength = ({ verdict, slope }: Trend) => (verdict === 'declining' ? -slope : slope);
  return place(a) - place(b) || strength(b) - strength(a);
};

function when({ began, peaked, series }: Trend, about = 'from about'): string {
  const start = began === series[0].year ? 'from the start' : `${about} ${year(began)}`;
  return [began !== null && start, peaked !== null && `peak ${year(peaked)}`].filter(Boolean).join(', ');
}

export function finding(label: string, trend: Trend, { scale, points }: Unit): string {
  const { verdict, slope, slopeLow, slopeHigh, p, q, tau, series } = trend;
  const [middle, low, high] = [slope, slopeLow, slopeHigh].map((each) => significant(10 * scale * each));
  const span = yearSpan(series[0].year, series[series.length - 1].year);
  const rate = `Over ${span}, its median change is ${middle} ${points} a decade (95% interval ${low} to ${high}).`;
  if (verdict === 'emerging')
    return `“${label}” is emerging, ${when(trend)}${trend.peaked === null ? '' : ', and is now well below that'}. ${rate}`;
  if (verdict === 'rose and fell') return `“${label}” rose and fell: ${when(trend)}.`;
  if (verdict === 'declining') return `“${label}” is declining. ${rate}`;
  return p < 0.05
    ? `“${label}” ${tau > 0 ? 'rises' : 'falls'} by the plain test, but chance or slow drift could do as much (q = ${pValue(q)}).`
    : `“${label}” shows no clear trend.`;
}

/** The points of a series, with an unknown between two periods that are not neighbours, so that a line breaks there. */
export function withGaps<Point>(points: Point[], { periods }: Timeline): (Point | null)[] {
  const follows = (i: number) => periods[i].first - periods[i - 1].last <= (periods[i].first === 1 ? 2 : 1);
  return points.flatMap((point, i) => (i && !follows(i) ? [null, point] : [point]));
}

function course(trend: Trend, timeline: Timeline) {
  const points = withGaps(trend.series, timeline);
  const { text, tone } = VERDICTS[trend.verdict];
  return sparkline(
    points.map((point) => point && point.share),
    { label: text, x: points.map((point) => point?.year ?? 0), colour: `var(--${tone ?? 'muted'})` },
  );
}

export const trendColumns = (timeline: Timeline, { scale, points }: Unit): Column<Trend>[] => [
  { title: 'Course', show: (trend) => course(trend, timeline) },
  {
    title: 'Verdict',
    value: ({ verdict }) => VERDICTS[verdict].text,
    show: ({ verdict }) => {
      const { text, tone = '' } = VERDICTS[verdict];
      return h('span', { class: verdict === 'no clear trend' ? 'muted unbroken' : `badge ${tone}` }, text);
    },
  },
  {
    title: 'Rise began',
    value: ({ began }) => began,
    show: (trend) => h('span', { class: 'unbroken' }, when(trend, 'c.')),
    align: 'left',
  },
  { title: 'Peak', value: ({ peaked }) => peaked, exportOnly: true },
  {
    title: 'Change',
    hint: `Sen’s slope, in ${points} a decade`,
    value: ({ slope }) => 10 * scale * slope,
    show: ({ slope }) => decimal(10 * scale * slope),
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
  { title: 'p', hint: 'The plain Mann–Kendall test', value: ({ p }) => p, show: ({ p }) => pValue(p) },
  {
    title: 'q',
    hint: 'Corrected for slow drift and for testing many at once. The verdict rests on this.',
    value: ({ q }) => q,
    show: ({ q }) => pValue(q),
  },
];
