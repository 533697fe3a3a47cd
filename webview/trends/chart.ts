import * as Plot from '@observablehq/plot';
import type { Trend } from '../../src/features/trends/api';
import { figure, type Canvas } from '../components/figure';
import { counted, shortened, significant, yearAxis, yearSpan } from '../shared/format';
import { withGaps, type Timeline, type Unit } from './verdicts';
import { view } from './view';

export const TOPIC_SHARE: Unit = { scale: 100, axis: 'Share of the texts (%)', points: 'percentage points', sign: '%' };
export const MOST_LINES = 8;

export interface Line {
  label: string;
  trend: Trend;
}

interface ChartOptions {
  title: string;
  finding: string;
  lines: Line[];
  timeline: Timeline;
  unit: Unit;
  /** Drawn behind the lines, on a scale of its own. */
  overlay?: { label: string; series: { year: number; value: number }[] };
  onPick?: (line: number, period: Timeline['periods'][number]) => unknown;
}

type Point = ReturnType<typeof pointsOf>[number][number];

function pointsOf({ lines, timeline, unit: { scale } }: ChartOptions) {
  // A legend merges equal labels, and two topics may begin with the same words.
  const labels = lines.map(({ label }) => shortened(label, 48));
  return lines.map(({ trend }, line) =>
    trend.series.map(({ year, share, error }, at) => ({
      line,
      label: labels.indexOf(labels[line]) < line ? `${labels[line]} (${line + 1})` : labels[line],
      period: timeline.periods[at],
      year,
      value: scale * share,
      low: error === null ? NaN : Math.max(0, scale * (share - error)),
      high: error === null ? NaN : scale * (share + error),
    })),
  );
}

/** Sen's line and the fan of its interval, which closes at the middle of the series. */
function senLine({ pivot, slope, slopeLow, slopeHigh, series }: Trend, scale: number) {
  const [first, last] = [series[0].year, series[series.length - 1].year];
  return [first, pivot.year, last].map((year) => {
    const [value, low, high] = [slope, slopeLow, slopeHigh].map(
      (each) => scale * (pivot.share + each * (year - pivot.year)),
    );
    return { year, value, low, high };
  });
}

function overlayMarks({ label, series }: NonNullable<ChartOptions['overlay']>, top: number, { theme }: Canvas) {
  const values = series.map(({ value }) => value);
  const { domain, apply, invert } = Plot.scale({
    y: { domain: [Math.min(0, ...values), Math.max(0, ...values) || 1], range: [0, top], nice: 5 },
  }) as Required<Plot.Scale>;
  const [least, most] = domain as number[];
  const height = (value: number) => apply(value) as number;
  return [
    Plot.rect(series, {
      x1: ({ year }: { year: number }) => year - 0.4,
      x2: ({ year }: { year: number }) => year + 0.4,
      y1: height(0),
      y2: values.map(height),
      fill: theme.faint,
      fillOpacity: 0.7,
    }),
    Plot.axisY([least, ...[(least + most) / 2].filter(Number.isInteger), most].map(height), {
      anchor: 'right',
      label: `${shortened(label, 40)} (bars)`,
      color: theme.muted,
      tickFormat: (y: number) => significant(Number((invert(y) as number).toPrecision(10))),
    }),
  ];
}

function plotOf(options: ChartOptions, points: Point[][], canvas: Canvas): Plot.PlotOptions {
  const { lines, timeline, unit, overlay } = options;
  const { theme } = canvas;
  const all = points.flat();
  const top = 1.05 * all.reduce((most, { value, high }) => Math.max(most, value, high || 0), 0);
  const tip = ({ label, period, value }: Point) =>
    `${label}\n${yearSpan(period.first, period.last)}: ${significant(value)}${unit.sign}\n${counted(period.works, 'work')}`;
  return {
    height: 220,
    marginBottom: 24,
    marginRight: overlay ? 52 : 20,
    x: { ...yearAxis, inset: 4 },
    y: { label: unit.axis, domain: [0, top], ticks: 5 },
    color: { legend: lines.length > 1, domain: points.map(([{ label }]) => label), range: theme.series },
    marks: [
      Plot.gridY({ ticks: 5 }),
      Plot.axisY({ anchor: 'left', ticks: 5, label: unit.axis }),
      overlay && overlayMarks(overlay, top, canvas),
      Plot.ruleY([0], { stroke: theme.faint }),
      points.map((own, line) => {
        const colour = theme.series[line];
        const { trend } = lines[line];
        const broken = withGaps(own, timeline).map((point) => point ?? {});
        const sen = view.showsStatistics && trend.verdict !== 'rose and fell' ? senLine(trend, unit.scale) : [];
        return [
          Plot.areaY(sen, { x: 'year', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.13, clip: true }),
          Plot.line(sen, { x: 'year', y: 'value', stroke: colour, strokeWidth: 1, strokeDasharray: '5 4', clip: true }),
          Plot.text(sen.slice(1, 2), {
            x: 'year',
            y: 'value',
            text: () => 'Sen’s slope',
            fill: colour,
            stroke: theme.background,
            dy: 12,
            clip: true,
          }),
          Plot.ruleX(own, { x: 'year', y1: 'low', y2: 'high', stroke: colour, strokeOpacity: 0.5 }),
          Plot.line(broken, { x: 'year', y: 'value', stroke: colour, strokeWidth: own.length > 100 ? 1.2 : 1.8 }),
        ];
      }),
      Plot.dot(all, { x: 'year', y: 'value', fill: 'label', r: points[0].length > 100 ? 1.4 : 2.4 }),
      Plot.tip(all, Plot.pointerX({ x: 'year', y: 'value', title: tip })),
    ],
  };
}

/** Each period's mean with its standard error, and among the statistics Sen’s slope with its interval. */
export function courseChart(options: ChartOptions) {
  const { title, finding, lines, timeline, unit, overlay, onPick } = options;
  const points = pointsOf(options);
  return figure<Point>({
    title,
    finding,
    plot: (canvas) => plotOf(options, points, canvas),
    onPick: onPick && (({ line, period }) => onPick(line, period)),
    data: () => ({
      columns: ['Series', 'Year', 'From', 'To', 'Works', 'Value', 'Standard error', 'Unit'],
      rows: [
        ...lines.flatMap(({ label, trend }) =>
          trend.series.map(({ year, share, error }, at) => {
            const { first, last, works } = timeline.periods[at];
            return [label, year, first, last, works, unit.scale * share, error && unit.scale * error, unit.axis];
          }),
        ),
        ...(overlay?.series.map(({ year, value }) => [overlay.label, year, year, year, null, value, null, null]) ?? []),
      ],
    }),
  });
}
