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
export interface Place extends DocumentRef, Span {
  title: string;
  authors: string[];
  year: number | null;
  range: Range;
  /** Of its focus, from 1. */
  line: number;
  /** Of its focus, such as `2.626`; null where the document has no citations. */
  locus: string | null;
  /** Of all of it: `Aeneid 2.626–631`, or `Emma, line 120`. */
  citation: string;
}

/** `2.626` to `2.631` is `2.626–631`. */
export function locusRange(first: string, last: string): string {
  if (first === last) return first;
  const book = first.slice(0, first.lastIndexOf('.') + 1);
  return `${first}–${last.startsWith(book) ? last.slice(book.length) : last}`;
}
