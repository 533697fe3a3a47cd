import type * as Plot from '@observablehq/plot';
import type { SubjectInfo } from '../../src/features/style/api';
import { year } from '../shared/format';
import type { Theme } from '../shared/theme';
import { ownYear } from './texts';

/** Colours points by year where there are years, and plainly otherwise. */
export function byYear(
  texts: SubjectInfo[],
  theme: Theme,
): { color?: Plot.ScaleOptions; fill: string | ((point: { text: SubjectInfo }) => number | string) } {
  if (new Set(texts.flatMap((text) => text.year ?? [])).size < 2) return { fill: theme.series[0] };
  // Viridis, without the end that would vanish into the background.
  const scheme = { scheme: 'viridis', range: theme.dark ? [0.25, 1] : [0, 0.88] } as const;
  const label = texts.some((text) => text.year !== ownYear(text))
    ? 'Year, or else the middle of the author’s life'
    : 'Year';
  const years = texts.flatMap((text) => text.year ?? []).sort((a, b) => a - b);
  const domain = [years[0], years[years.length - 1]];
  return {
    color: { type: 'linear', domain, ...scheme, unknown: theme.faint, label, tickFormat: year, legend: true },
    // Plot would drop a point whose colour is missing, but gives `unknown` to one that is no number.
    fill: ({ text }) => text.year ?? 'undated',
  };
}
