import type { Result } from '../../src/engine/protocol';
import type { Kind, Only, TraceQuery } from '../../src/features/quotations/api';
import type { VerdictFilter } from '../side-by-side/verdicts';

export type Overview = Result<'traceOverview'>;

/** Which quotations are being read, and what to call them. */
export interface Choice {
  only: Only;
  label: string;
}

export const ALL: Choice = { only: { kind: 'all' }, label: 'All quotations, the likeliest first' };
export const TABS = { passages: 'Most quoted', quoters: 'Who and when', read: 'Read' };

export const state = {
  query: { source: '', target: '', threshold: 'normal' } as Required<TraceQuery>,
  tab: TABS.passages,
  choice: ALL,
  filter: {} as { kind?: Kind; verdict?: VerdictFilter },
};

/** Where every row and mark of the panel leads. */
export function read(only: Only, label: string): void {
  Object.assign(state, { choice: { only, label }, filter: {}, tab: TABS.read });
}
