import type { Mark } from '../../store/excerpt';
import type { Passage, Range } from '../../store/place';

/** `fused`, `words` and `meaning` are Best, Words and Meaning in the editor; `lsi` and `bow` are the paper's. */
export type Method = 'fused' | 'words' | 'meaning' | 'lsi' | 'bow';

export type Scope =
  | { kind: 'others' }
  /** Leaves out later works; undated ones stay, as undetermined. */
  | { kind: 'earlier' }
  | { kind: 'same' }
  /** A `book` is the first part of a citation: `2` for Aeneid 2. */
  | { kind: 'chosen'; documents: { id: string; book?: string }[] }
  /** Files or ids that match a glob. */
  | { kind: 'glob'; pattern: string };

export interface SearchOptions {
  scope?: Scope;
  method?: Method;
  top?: number;
  /** For `lsi`. */
  dimensions?: number;
}

/** A word of the target and the word of the source that it answers to. */
export interface Link {
  kind: 'same word' | 'same stem' | 'similar spelling' | 'related meaning';
  target: Mark;
  source: Mark;
}

export interface Evidence {
  kind: 'quotation' | 'verbal echo' | 'shared theme';
  /** The strongest first. */
  links: Link[];
  /** In plain text: "shares quercus and nutat; ornus ~ quercus". */
  summary: string;
  /** How the score stands among those that chance gives in this corpus; null where that cannot be said. */
  strength: 'strong' | 'notable' | 'weak' | null;
  /** The same in a sentence, with its figure. */
  rarity: string;
}

export interface Intertext extends Passage {
  /** Comparable only within one search. */
  score: number;
  /** Of the source, against the target. */
  chronology: 'earlier' | 'later' | 'undetermined';
  evidence: Evidence;
}

export interface SearchResult {
  target: Passage;
  /** The best first. */
  results: Intertext[];
  /** Sentences for the reader: languages not covered, a channel still being built, no parallel that stands out. */
  notes: string[];
  /** False while a channel is still being built. */
  complete: boolean;
}

/** A passage of a source and its strength from 0 to 1, for shading. */
export interface Shade {
  range: Range;
  strength: number;
}

export interface Parallel {
  target: Passage;
  source: Passage;
  score: number;
  evidence: Evidence;
}

export interface Comparison {
  /** The best first. */
  parallels: Parallel[];
  notes: string[];
}
