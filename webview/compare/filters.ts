import type { MappedComparison, MappedParallel } from '../../src/features/compare/api';
import type { Evidence } from '../../src/features/intertexts/api';
import { dropdown } from '../components/controls';
import { ENDS } from '../side-by-side/parallel';
import { verdictDropdown, verdicts, type VerdictFilter } from '../side-by-side/verdicts';

type Kind = Evidence['kind'];

export interface Filter {
  kind?: Kind;
  verdict?: VerdictFilter;
  /** The number of a division of each work. */
  target?: number;
  source?: number;
}

/** `colour` is a place in the theme's series. */
export const KINDS: Record<Kind, { plural: string; colour: number }> = {
  quotation: { plural: 'Quotations', colour: 1 },
  'verbal echo': { plural: 'Verbal echoes', colour: 0 },
  'common phrase': { plural: 'Common phrases', colour: 7 },
  'shared theme': { plural: 'Shared themes', colour: 2 },
  scene: { plural: 'Scenes', colour: 3 },
};

export const kindsAmong = (parallels: MappedParallel[], chosen?: Kind): Kind[] =>
  (Object.keys(KINDS) as Kind[]).filter(
    (kind) => kind === chosen || parallels.some(({ evidence }) => evidence.kind === kind),
  );

export const passes = (filter: Filter, parallel: MappedParallel): boolean =>
  (!filter.kind || parallel.evidence.kind === filter.kind) &&
  verdicts.passes(filter.verdict, parallel) &&
  ENDS.every((end) => filter[end] === undefined || parallel.at[end].division === filter[end]);

/** For exports; empty when nothing is filtered out. */
export function describeFilter(filter: Filter, comparison: MappedComparison): string {
  const places = ENDS.map((end) => {
    const { title, divisions } = comparison[end];
    return filter[end] !== undefined && `${title} ${divisions[filter[end]].label}`;
  });
  return [filter.kind, filter.verdict, ...places].filter(Boolean).join(', ');
}

/** The same filter for a new comparison of the same works, whose divisions an edit may have changed. */
export function carriedOver(filter: Filter, before: MappedComparison, after: MappedComparison): Filter {
  const [target, source] = ENDS.map((end) => {
    const label = before[end].divisions[filter[end] ?? -1]?.label;
    const division = after[end].divisions.findIndex((each) => each.label === label);
    return division < 0 ? undefined : division;
  });
  return { ...filter, target, source };
}

export const filterControls = (filter: Filter, comparison: MappedComparison, change: (by: Filter) => void) => [
  dropdown<Filter['kind']>(
    'Kind',
    [
      [undefined, 'All kinds'],
      ...kindsAmong(comparison.parallels, filter.kind).map((kind) => [kind, KINDS[kind].plural] as const),
    ],
    filter.kind,
    (kind) => change({ kind }),
  ),
  ...ENDS.map((end) =>
    dropdown<number | undefined>(
      `In the ${end}`,
      [[undefined, 'Throughout'], ...comparison[end].divisions.map(({ label }, index) => [index, label] as const)],
      filter[end],
      (division) => change({ [end]: division }),
    ),
  ),
  verdictDropdown(filter.verdict, (verdict) => change({ verdict })),
];
