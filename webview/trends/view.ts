import type { Result } from '../../src/engine/protocol';
import type { TrendsActions } from '../../src/extension/trends/actions';
import { actionsOf } from '../shared/host';

export type Report = Result<'trends'>;
export type Topic = Report['topics'][number];

export const own = actionsOf<TrendsActions>();

/** What the reader has chosen, which outlasts a reload. */
export const view: {
  language?: string;
  period?: number;
  tab?: string;
  /** The topics on the chart, which hold only for this model. The last is the one in focus. */
  model?: string;
  chosen: number[];
  words: string;
  allForms: boolean;
  hasSeries: boolean;
} = { chosen: [], words: '', allForms: false, hasSeries: false };

/** For requests about the topics on show. */
export const shown = ({ language, model }: Report) => ({ language, model });

export const labelOf = ({ name, words }: Pick<Topic, 'name' | 'words'>): string => name ?? words.slice(0, 3).join(', ');
