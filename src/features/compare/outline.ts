import { lastAtMost } from '../../numeric/arrays';
import type { Passage } from '../../store/place';
import type { Work } from '../../store/works';
import { booksOf } from '../intertexts/api';

/** A book, a chapter or a part. Positions count words from the beginning of the work. */
export interface Division {
  label: string;
  start: number;
  end: number;
}

export interface Outline extends Pick<Work, 'id' | 'title' | 'authors' | 'words'> {
  /** At least one. */
  divisions: Division[];
}

const MOST_DIVISIONS = 160;
const EVEN_PARTS = 10;

/** By the first part of its citations, where they have several; else by its files; else in tenths. */
export function outlineOf(work: Work): Outline {
  const { id, title, authors, words } = work;
  const books: Omit<Division, 'end'>[] = [];
  const parts: Omit<Division, 'end'>[] = [];
  let base = 0;
  for (const document of work.documents.filter(({ info }) => info.words)) {
    parts.push({ label: `part ${parts.length + 1}`, start: base });
    for (const { book, start } of booksOf(document)) {
      if (book === books.at(-1)?.label) continue;
      books.push({ label: book, start: books.length && base + document.tokensOfSpan({ start, end: start }).start });
    }
    base += document.info.words;
  }
  const tenths = Array.from({ length: EVEN_PARTS }, (_, i) => ({
    label: `${(100 * i) / EVEN_PARTS}–${(100 * (i + 1)) / EVEN_PARTS}%`,
    start: Math.floor((words * i) / EVEN_PARTS),
  }));
  const starts = [books, parts].find(({ length }) => length > 1 && length <= MOST_DIVISIONS) ?? tenths;
  const divisions = starts
    .map((division, i) => ({ ...division, end: starts[i + 1]?.start ?? words }))
    .filter(({ start, end }) => start < end);
  return { id, title, authors, words, divisions };
}

/** How many words of its work come before a passage, and which division it begins in. */
export function positionIn(work: Work, { divisions }: Outline, passage: Passage): { word: number; division: number } {
  let word = 0;
  for (const document of work.documents) {
    const holdsIt = document.info.id === passage.id;
    word += holdsIt ? document.tokensOfSpan(passage).start : document.info.words;
    if (holdsIt) break;
  }
  const starts = divisions.map(({ start }) => start);
  return { word, division: lastAtMost(starts, word) };
}
