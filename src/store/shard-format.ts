import type { DocumentHeader, Problem, SourceFile } from '../corpus/model';
import type { Span } from '../language/span';
import type { Extent } from './container';

/** A shard holds a few megabytes of whole files and describes itself, so the index needs no table of contents. */
export interface ShardHeader {
  files: IndexedFile[];
  problems: Problem[];
  /** One for each language. */
  sections: SectionHeader[];
}

export interface IndexedFile extends Omit<SourceFile, 'absolutePath' | 'modified'> {
  /** Null if it could not be read, so that it is tried again. */
  digest: string | null;
}

export interface StoredWords {
  units: Extent;
  offsets: Extent;
}

/** Forms and stems are numbered within the section; its documents' tokens and passages run on end to end. */
export interface SectionHeader {
  language: string;
  documents: StoredDocument[];
  forms: StoredWords;
  stems: StoredWords;
  stemOfForm: Extent;
  formCounts: Extent;
  tokens: Extent;
  starts: Extent;
  lengths: Extent;
  flags: Extent;
  passageBounds: Extent;
  passageLengths: Extent;
  /** The passages that hold stem `s` are `postings` from `postingBounds[s]` to `postingBounds[s + 1]`. */
  postingBounds: Extent;
  postings: Extent;
}

export interface StoredDocument {
  header: DocumentHeader;
  /** Of its words and their layout. */
  digest: string;
  firstToken: number;
  firstPassage: number;
  passageCount: number;
  body: Span;
  text: StoredText;
  /** Pairs of start and end. */
  markup: Extent;
  locusOffsets: Extent;
  locusLabels: StoredWords;
}

/** UTF-8 in blocks, so that a passage is read without the rest. */
export interface StoredText {
  length: number;
  bytes: Extent;
  blockOffsets: Extent;
  blockBytes: Extent;
  lineStarts: Extent;
}
