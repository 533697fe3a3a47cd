import type { Span } from '../language/span';
import type { Convention, WorkDate } from './dates';
import type { StoryInstructions } from './stories/saved';

/** What a file, a row or a metadata table says of a document. Years before the common era are negative. */
export interface Metadata {
  id?: string;
  title?: string;
  authors?: string[];
  year?: number;
  /** The year is that of this edition, which may be long after the work's. */
  yearIsEdition?: boolean;
  birth?: number;
  death?: number;
  /** BCP 47. */
  language?: string;
  /** Documents that name the same work are its parts. */
  work?: string;
  /** Only for a translation, whose `year` is then its own. Empty if the translator is not named. */
  translators?: string[];
  /** The same for every edition and translation of a work, such as `urn:cts:latinLit:phi0690.phi003`. */
  workUrn?: string;
  /** One story of a volume, which has its own title, author and date and not the volume's. */
  story?: boolean;
  /** Whether the text shows all of its file's name to be a title, or an author to stand first. Absent if it shows neither. */
  nameIsTitle?: boolean;
  /** Further columns, by lower-case name. */
  columns?: Record<string, string>;
}

/** A citation, such as `2.626`, that holds from `offset` until the next one. */
export interface Locus {
  offset: number;
  label: string;
  /** A page, a paragraph or a printed line of prose, which has no say in where passages begin. */
  runsOn?: boolean;
}

/** What a reader makes of a file, or of one row or story in it. Every list of spans or offsets is in order. */
export interface SourceDocument {
  /** Tells apart the documents of one file; empty for a file's only document. */
  key: string;
  /** Exactly what the editor shows: the decoded file, or the clean text of the reading view. */
  text: string;
  view: 'file' | 'reading';
  /** The part of the text that is this document; all of it by default. */
  body?: Span;
  /** Tags and the like within the body, which are not words. */
  markup?: Span[];
  /** Words that have lost letters. They are quoted, unlike markup, but are not counted. */
  damaged?: Span[];
  loci?: Locus[];
  /** Where the verse is, if the format says so; the rest is then prose. Otherwise the layout decides. */
  verse?: Span[];
  /** Where the format marks headings. The highest level is 1. */
  headings?: { offset: number; level: number }[];
  /** Only for word counts without word order: the word at each offset stands for `count` of itself. */
  counts?: { offset: number; count: number }[];
  metadata: Metadata;
}

export interface Problem {
  file: string;
  /** From 1; null where the whole file is meant. */
  line: number | null;
  message: string;
}

/** A reader never throws for a bad file: it returns what it could read, and says what it could not. */
export interface Reading {
  documents: SourceDocument[];
  problems: Problem[];
}

/** A file to be read. It is read again when its content or its instructions change. */
export interface SourceFile {
  /** Relative to the corpus, with `/`. */
  file: string;
  absolutePath: string;
  size: number;
  /** Differs whenever the content does. NaN while the file is so new that another change might leave its dates alone. */
  modified: number;
  instructions: ReadingInstructions;
}

/** What the scholar has said about a file that changes how it is read. Plain JSON. */
export interface ReadingInstructions {
  language?: string;
  /** For single rows or stories of the file, by their ids. */
  languageById?: Record<string, string>;
  stories?: StoryInstructions;
}

/** What the index remembers of a document's own file, before metadata tables and file names are consulted. */
export interface DocumentHeader {
  file: string;
  key: string;
  view: 'file' | 'reading';
  /** The language that it was indexed in. */
  language: string;
  words: number;
  /** False for word counts, whose tokens say nothing of word order, sentences or phrases. */
  ordered: boolean;
  metadata: Metadata;
}

/** A document as scholars see it. What is unknown is null. */
export interface DocumentInfo extends Omit<DocumentHeader, 'metadata'>, Pick<Metadata, 'translators' | 'workUrn'> {
  /** Unique in the corpus. */
  id: string;
  title: string;
  /** One spelling for each person throughout the corpus; empty when anonymous or unknown. */
  authors: string[];
  date: WorkDate | null;
  birth: number | null;
  death: number | null;
  convention: Convention | null;
  /** The id of its work, which is its own id unless it is one of several parts. */
  work: string;
  /** The title of its work, which is its own title unless it is one of several parts. */
  workTitle: string;
  columns: Record<string, string>;
}
