import type { MappedComparison } from '../../src/features/compare/api';
import type { Evidence } from '../../src/features/intertexts/api';
import { dropdown } from '../shared/controls';
import type { Child } from '../shared/dom';
import { shortened } from '../shared/format';
import { ENDS, type Row } from './host';

export interface Filter {
  kind?: Evidence['kind'];
  verdict?: 'accepted' | 'rejected' | 'unjudged';
  /** The number of a division of each work. */
  target?: number;
  source?: number;
}

export const passes = (filter: Filter, { evidence, saved, at }: Row): boolean =>
  (!filter.kind || evidence.kind === filter.kind) &&
  (!filter.verdict || (saved?.verdict ?? 'unjudged') === filter.verdict) &&
  ENDS.every((end) => filter[end] === undefined || at[end].division === filter[end]);

/** For exports; empty when nothing is filtered out. */
export function describeFilter(filter: Filter, comparison: MappedComparison): string {
  const places = ENDS.map((end) => {
    const { title, divisions } = comparison[end];
    return filter[end] !== undefined && `${title} ${divisions[filter[end]].label}`;
  });
  return [filter.kind, filter.verdict, ...places].filter(Boolean).join(', ');
}

export const filterControls = (filter: Filter, comparison: MappedComparison, change: (by: Filter) => void): Child => [
  dropdown<Filter['kind']>(
    'Kind',
    [
      [undefined, 'All kinds'],
      ['quotation', 'Quotations'],
      ['verbal echo', 'Verbal echoes'],
      ['shared theme', 'Shared themes'],
    ],
    filter.kind,
    (kind) => change({ kind }),
  ),
  ENDS.map((end) =>
    dropdown<number | undefined>(
      `In ${shortened(comparison[end].title, 20)}`,
      [[undefined, 'Throughout'], ...comparison[end].divisions.map(({ label }, index) => [index, label] as const)],
      filter[end],
      (division) => change({ [end]: division }),
    ),
  ),
  dropdown<Filter['verdict']>(
    'Notebook',
    [
      [undefined, 'All'],
      ['unjudged', 'Not yet judged'],
      ['accepted', 'Accepted'],
      ['rejected', 'Rejected'],
    ],
    filter.verdict,
    (verdict) => change({ verdict }),
  ),
];
