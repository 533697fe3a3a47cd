import * as Plot from '@observablehq/plot';
import type { MappedComparison, MappedParallel as Row, Outline } from '../../src/features/compare/api';
import { figure } from '../components/figure';
import { counted, shortened, significant } from '../shared/format';
import type { End } from '../side-by-side/parallel';
import { KINDS, kindsAmong } from './filters';

const middle = ({ start, end }: { start: number; end: number }) => (start + end) / 2;

/** An axis through a work, with as many of its divisions named as there is room for. */
function axisOf({ title, words, divisions }: Outline, pixels: number, labelWidth?: number): Plot.ScaleOptions {
  const room = (words / pixels) * (labelWidth ?? 8 + 7 * Math.max(...divisions.map(({ label }) => label.length)));
  const labels = new Map<number, string>();
  let last = -Infinity;
  for (const division of divisions) {
    if (middle(division) - last >= room) labels.set((last = middle(division)), division.label);
  }
  return {
    domain: [0, words],
    label: shortened(title, 40),
    labelAnchor: 'center',
    labelArrow: 'none',
    ticks: [...labels.keys()],
    tickSize: 0,
    tickFormat: (at: number) => labels.get(at),
  };
}

export const parallelsMap = ({ target, source }: MappedComparison, rows: Row[], onPick: (row: Row) => void) =>
  figure<Row>({
    title: 'Where the parallels fall',
    finding: `Each of the ${counted(rows.length, 'mark')} is a parallel, the larger the better its rank. A diagonal run shows one work following the other in order.`,
    onPick,
    plot: ({ width, theme }) => {
      const place = { x: (row: Row) => row.at.target.word, y: (row: Row) => row.at.source.word };
      const kinds = kindsAmong(rows);
      const bounds = ({ divisions, words }: Outline) => [...divisions.map(({ start }) => start), words];
      const title = ({ rank, target, source, evidence }: Row) =>
        `No. ${rank}: ${target.citation} ~ ${source.citation}\n${shortened(evidence.summary, 90)}`;
      return {
        height: 420,
        marginTop: 10,
        marginLeft: 76,
        x: axisOf(target, width - 100),
        y: axisOf(source, 370, 14),
        r: { type: 'identity' },
        color: { legend: true, domain: kinds, range: kinds.map((kind) => theme.series[KINDS[kind].colour]) },
        marks: [
          Plot.ruleX(bounds(target), { stroke: theme.faint, strokeOpacity: 0.5 }),
          Plot.ruleY(bounds(source), { stroke: theme.faint, strokeOpacity: 0.5 }),
          Plot.dot(rows, {
            ...place,
            r: ({ rank }: Row) => 2.2 + 5 / Math.cbrt(rank),
            fill: ({ evidence }: Row) => evidence.kind,
            fillOpacity: 0.8,
          }),
          Plot.tip(rows, Plot.pointer({ ...place, title, lineWidth: 32 })),
        ],
      };
    },
  });

/** By rate, since a long book would otherwise lead by its length alone. */
export function densityFigure(comparison: MappedComparison, end: End, rows: Row[], onPick: (division: number) => void) {
  const outline = comparison[end];
  const bars = outline.divisions.map((division, index) => {
    const count = rows.filter(({ at }) => at[end].division === index).length;
    return { ...division, index, count, rate: (1000 * count) / (division.end - division.start) };
  });
  type Bar = (typeof bars)[number];
  const fullest = bars.reduce((most, bar) => (bar.rate > most.rate ? bar : most));
  const extent = { x1: 'start', x2: 'end', y: 'rate' };
  const title = ({ label, count, rate }: Bar) =>
    `${outline.title} ${label}\n${counted(count, 'parallel')}, ${significant(rate)} per 1,000 words`;
  return figure<Bar>({
    title: `In ${outline.title}`,
    finding: `For its length, no part has more of these parallels than ${outline.title} ${fullest.label}, with ${fullest.count}.`,
    onPick: ({ index }) => onPick(index),
    data: () => ({
      columns: [outline.title, 'Words', 'Parallels', 'Per 1,000 words'],
      rows: bars.map((bar) => [bar.label, bar.end - bar.start, bar.count, bar.rate]),
    }),
    plot: ({ width, theme }) => ({
      height: 180,
      x: axisOf(outline, width - 70),
      y: { label: 'per 1,000 words', ticks: 4, grid: true },
      marks: [
        Plot.rectY(bars, { ...extent, fill: theme.series[0], insetLeft: 0.5, insetRight: 0.5 }),
        Plot.tip(bars, Plot.pointerX({ ...extent, title })),
      ],
    }),
  });
}
