import type { Result } from '../../src/engine/protocol';
import type { TrendsActions } from '../../src/extension/trends/actions';
import type { MatchBy } from '../../src/features/concordance/api';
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
  /** The latest, which may have come while a name was being saved. */
  report?: Report;
  /** Whose passages are on show, of the topic in focus. */
  years?: { first: number; last: number };
  words: string;
  by: MatchBy;
  showsStatistics: boolean;
  /** How often a table of citations, or a work in it, has been chosen. */
  seriesChoices: number;
} = { chosen: [], words: '', by: 'form', showsStatistics: false, seriesChoices: 0 };

/** For requests about the topics on show. */
export const shown = ({ language, model }: Report) => ({ language, model });

export const labelOf = ({ name, terms }: Pick<Topic, 'name' | 'terms'>): string => name ?? terms.join(', ');
