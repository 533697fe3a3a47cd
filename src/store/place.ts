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
  /** Of its focus, such as `2.626` or `ch. 3, p. 45`; null where the document has no citations. */
  locus: string | null;
  /** Of all of it: `Aeneid 2.626–631`, `Emma, ch. 3, pp. 45–46`, or in a plain text `Emma, line 120`. */
  citation: string;
}

export interface Passage extends Place {
  /** Without markup. */
  text: string;
  /** Whether its line ends belong to the text. */
  isVerse: boolean;
}
