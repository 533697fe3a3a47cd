import { formatOf, holdsRows } from '../../../corpus/formats';
import { columnKey } from '../../../corpus/table';
import type { Work } from '../../../store/works';
import { columnsOf, isCitationColumn } from '../regression/outcomes';
import { wordsIn, type QuotedRuns } from './quotations';

export const LEAST_BOOK_WORDS = 20_000;
const LEAST_DIALOGUE = 0.1;
const MARKED_UP = new Set<string | undefined>(['tei', 'tess']);

export const looksLikeScholarship = (works: Work[]): boolean =>
  columnsOf(works).some((name) => isCitationColumn(name) || /^(journal|doi)/.test(columnKey(name)));

/** By its genre where the metadata gives one; otherwise a book with much dialogue is taken for fiction. */
export function isFiction({ columns, words, documents }: Work, runsOf: QuotedRuns, inScholarship: boolean): boolean {
  if (/non.?fiction/i.test(columns.genre ?? '')) return false;
  if (/fiction|novel/i.test(columns.genre ?? '')) return true;
  const quoted = documents.reduce((sum, document) => sum + wordsIn(runsOf(document)), 0);
  return !inScholarship && words >= LEAST_BOOK_WORDS && quoted >= LEAST_DIALOGUE * words;
}

/** Not a story cut from a volume, a short text in a table, or an edition whose markup sets the text apart. */
export const mayHaveFrontMatter = ({ documents }: Work): boolean =>
  documents.every(({ info }) =>
    holdsRows(info.file) ? info.words >= LEAST_BOOK_WORDS : !info.key && !MARKED_UP.has(formatOf(info.file)),
  );
