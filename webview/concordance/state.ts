import type { Result } from '../../src/engine/protocol';
import type { Query } from '../../src/features/concordance/api';
import type { Narrowing } from './lines';

export type Concordance = Result<'concordance'>;

export const IN_CONTEXT = 'In context';

/** What the reader has chosen in the concordance, which outlasts a reload. */
export const view: { query: Query; narrowing?: Narrowing; tab: string } = {
  query: { words: '', by: 'form' },
  tab: IN_CONTEXT,
};

/** Every row and bar leads to its lines through this. */
export function showLines(narrowing?: Narrowing): void {
  Object.assign(view, { narrowing, tab: IN_CONTEXT });
}

/** The query that a report answered, for its other parts to ask again. */
export const queryOf = ({ words, language, by, without, among }: Concordance): Query => ({
  words,
  language,
  by,
  without,
  among,
});
