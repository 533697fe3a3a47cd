import type { JudgingActions } from '../../src/extension/compare/judging';
import type { Passage, Place } from '../../src/engine/protocol';
import type { Evidence } from '../../src/features/intertexts/api';
import { actionsOf } from '../shared/host';

/** What the reader shows, and the notebook saves. */
export interface Parallel {
  target: Passage;
  source: Passage;
  also: Place[];
  evidence: Pick<Evidence, 'kind' | 'summary' | 'links'>;
}

export const ENDS = ['target', 'source'] as const;
export type End = (typeof ENDS)[number];

export const notebook = actionsOf<JudgingActions>();
