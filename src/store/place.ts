import type { Dated } from '../corpus/dates';
import type { Span } from '../language/span';

/** From 0, as the editor counts. */
export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

/** Enough to open a document: a file of the corpus, or one of its rows or stories in the reading view. */
export interface DocumentRef {
  id: string;
  file: string;
  key: string;
  view: 'file' | 'reading';
}

/** A stretch of a document, with all that is needed to cite it and to open it. `start` and `end` are offsets. */
export interface Place extends DocumentRef, Span, Dated {
  title: string;
  authors: string[];
  /** Of the text in which its offsets and range count. By it the place is followed through later edits. */
  digest: string;
  range: Range;
  /** Of its focus, from 1. */
  line: number;
  /** Of its focus, such as `2.626`; null where the document has no citations. */
  locus: string | null;
  /** Of all of it: `Aeneid 2.626–631`, or `Emma, line 120`. */
  citation: string;
}

export interface Passage extends Place {
  /** Without markup. */
  text: string;
  /** Whether its line ends belong to the text. */
  isVerse: boolean;
}

/** `2.626` to `2.631` is `2.626–631`. */
export function locusRange(first: string, last: string): string {
  if (first === last) return first;
  first = first.replace(/(?<=\d)-\d+$/, '');
  last = rangeIn(last)?.lastLabel ?? last;
  const book = first.slice(0, first.lastIndexOf('.') + 1);
  return `${first}–${last.startsWith(book) ? last.slice(book.length) : last}`;
}

/** The lines that a citation such as `2.110-4` covers. */
export function rangeIn(label: string): { book: string; first: number; last: number; lastLabel: string } | undefined {
  const [, book, from, to] = /^(.*?)(\d+)-(\d+)$/.exec(label) ?? [];
  if (!from) return undefined;
  const last = Number(from.slice(0, -to.length) + to);
  return { book, first: Number(from), last, lastLabel: `${book}${last}` };
}

/** `2` for `2.626`. A citation such as `123` names no book. */
export const bookOf = (locus: string | null): string | undefined => /^([^.]+)\./.exec(locus ?? '')?.[1];
