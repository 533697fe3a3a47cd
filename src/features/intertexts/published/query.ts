import { UserError } from '../../../base/user-error';
import type { Lexicon } from '../../../store/lexicon';
import type { Target } from '../searcher';
import type { TermsOf } from './terms';
import { QUERY_LETTERS, windowAround } from './windows';

/** The terms of the window around the selection. */
export function queryTerms({ document, tokens }: Target, lexicon: Lexicon, termsOf: TermsOf): string[] {
  const forms = document.forms();
  const window = windowAround(tokens, { start: 0, end: forms.length }, QUERY_LETTERS, forms, lexicon.forms);
  return [...forms.subarray(window.start, window.end)].flatMap(termsOf);
}

/** From each column to its count. As in gensim, a term that the source lacks is dropped. */
export function countQuery(terms: string[], columnOfTerm: Map<string, number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const term of terms) {
    const column = columnOfTerm.get(term);
    if (column !== undefined) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  if (counts.size) return counts;
  throw new UserError(
    'The published methods leave out the 250 commonest words of the corpus, and no other word around the selection is in the source. Select more, or use the default ranking.',
  );
}
