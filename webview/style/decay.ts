import * as Plot from '@observablehq/plot';
import type { Decay, DecayPoint } from '../../src/features/style/api';
import { figure } from '../components/figure';
import { counted, decimal } from '../shared/format';

const [WITHIN, AROUND, OVERALL] = ['Up to so many years apart', 'That far apart, ±3 years', 'All pairs'];

function findingOf({ overall, contemporaries: { gap, mean, moreAlike } }: Decay): string {
  const who = gap ? `Authors up to ${counted(gap, 'year')} apart` : 'Authors of the same year';
  return `${who} are ${moreAlike ? '' : 'not clearly '}more alike than authors in general: ${decimal(mean, 3)} against ${decimal(overall, 3)}. Bands are ±2 SD.`;
}

export function decayFigure(title: string, decay: Decay, height: number) {
  const curves = [
    [AROUND, decay.around],
    [WITHIN, decay.within],
  ] as const;
  const edge =
    (side: number) =>
    ({ mean, sd }: DecayPoint) =>
      mean === null || sd === null ? NaN : mean + 2 * side * sd;
  const points = curves.flatMap(([curve, own]) => own.map((point) => ({ ...point, curve })));
  return figure({
    title,
    finding: findingOf(decay),
    data: () => ({
      columns: ['Curve', 'Years apart', 'Pairs', 'Mean similarity', 'SD', 'Mean of all pairs'],
      rows: points.map(({ curve, gap, pairs, mean, sd }) => [curve, gap, pairs, mean, sd, decay.overall]),
    }),
    plot: ({ theme }) => ({
      height,
      x: { label: 'Years apart' },
      y: { label: 'Mean similarity', grid: true, nice: true },
      color: {
        domain: [WITHIN, AROUND, OVERALL],
        range: [theme.series[0], theme.series[1], theme.muted],
        legend: true,
      },
      marks: [
        Plot.areaY(points, { x: 'gap', y1: edge(-1), y2: edge(1), fill: 'curve', fillOpacity: 0.18 }),
        Plot.ruleY([decay.overall], { stroke: () => OVERALL, strokeDasharray: '5 3' }),
        Plot.line(points, { x: 'gap', y: 'mean', stroke: 'curve', strokeWidth: 1.6 }),
        Plot.tip(
          points,
          Plot.pointer({
            x: 'gap',
            y: 'mean',
            title: ({ curve, gap, mean, pairs }: (typeof points)[number]) =>
              `${curve === WITHIN ? `Up to ${gap}` : `${gap} ± 3`} years apart\n${decimal(mean, 3)} over ${counted(pairs, 'pair')}`,
          }),
        ),
      ],
    }),
  });
}
