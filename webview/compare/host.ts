import type { CompareActions } from '../../src/extension/compare/register';
import type { MappedParallel } from '../../src/features/compare/api';
import { actionsOf } from '../shared/host';

export const own = actionsOf<CompareActions>();

export type Saved = NonNullable<Awaited<ReturnType<CompareActions['entries']>>[number]>;

/** A parallel, and what the notebook says of it. */
export interface Row extends MappedParallel {
  saved?: Saved | null;
}

export const ENDS = ['target', 'source'] as const;
export type End = (typeof ENDS)[number];
