import type * as Plot from '@observablehq/plot';
import type { SubjectInfo } from '../../src/style/subjects';
import { year } from '../shared/format';
import type { Theme } from '../shared/theme';

/** Colours points by year where there are years, and plainly otherwise. */
export function byYear(
  texts: SubjectInfo[],
  theme: Theme,
): { color?: Plot.ScaleOptions; fill: string | ((point: { text: SubjectInfo }) => number | string) } {
  if (new Set(texts.flatMap((text) => text.year ?? [])).size < 2) return { fill: theme.series[0] };
  const range = [theme.cool, theme.series[2], theme.series[4], theme.warm];
  const years = texts.flatMap((text) => text.year ?? []).sort((a, b) => a - b);
  const domain = [years[0], years[years.length - 1]];
  return {
    color: {
      type: 'linear',
      domain,
      range,
      interpolate: 'lab',
      unknown: theme.faint,
      label: 'Year',
      tickFormat: year,
      legend: true,
    },
    // Plot would drop a point whose colour is missing, but gives `unknown` to one that is no number.
    fill: ({ text }) => text.year ?? 'undated',
  };
}
