import type { Mark } from '../../store/excerpt';
import type { Passage, Range } from '../../store/place';

/** `fused`, `words` and `meaning` are Best, Words and Meaning in the editor; `lsi` and `bow` are the paper's. */
export type Method = 'fused' | 'words' | 'meaning' | 'lsi' | 'bow';

export type Scope =
  /** The default: every work, the selection's own too. */
  | { kind: 'all' }
  | { kind: 'others' }
  /** Only works that are known to be earlier. */
  | { kind: 'earlier' }
  | { kind: 'same' }
  /** A `book` is the first part of a citation: `2` for Aeneid 2. */
  | { kind: 'chosen'; documents: { id: string; book?: string }[] }
  /** Files or ids that match a glob. */
  | { kind: 'glob'; pattern: string };

export interface SearchOptions {
  scope?: Scope;
  method?: Method;
  /** The most results in each group. */
  top?: number;
  /** The selection's own language, the others, or by default both. A page asks twice, so as to show the first sooner. */
  languages?: 'own' | 'others';
  /** Has the sentence encoder rerank the best results, where `SearchResult.deeper` says that it can. */
  deeper?: boolean;
  /** For `lsi`. */
  dimensions?: number;
}

/** How a work stands to the selection's: earlier, the same, later, of unknown order, or a translation of it. */
export type Relation = 'sources' | 'sameWork' | 'reception' | 'unordered' | 'translations';

/** A word of the target and the word of the source that matches it. */
export interface Link {
  kind: 'same word' | 'same stem' | 'similar spelling' | 'related meaning' | 'translation' | 'same name';
  target: Mark;
  source: Mark;
  /** A stop word, linked only as part of a phrase. */
  isSlight?: boolean;
}

export interface Evidence {
  kind: 'quotation' | 'verbal echo' | 'common phrase' | 'shared theme' | 'scene';
  /** The strongest first. */
  links: Link[];
  /** Of a scene: the sentences of the source that match, in their order. */
  sentences?: Omit<Mark, 'word'>[];
  /** In plain text: "shares quercus and nutat; ornus ~ quercus". */
  summary: string;
  /** Null for a result that chance could also give, which is not to say that it is wrong. */
  strength: 'strong' | 'notable' | null;
  /** The grounds for the strength, in a sentence. It may be empty. */
  rarity: string;
}

export interface Intertext extends Passage {
  /** Comparable only within one group of one search. */
  score: number;
  language: string;
  relation: Relation;
  /** Of the source, against the target. */
  chronology: 'earlier' | 'later' | 'undetermined';
  evidence: Evidence;
  /** Copies, excerpts and commentaries that quote this passage. They are not listed again. */
  copies: Intertext[];
  /** A window reference: a later source that has this one's words, and through which the target may have them. */
  through?: Passage;
}

/** A run of `SearchResult.results`. */
export interface ResultGroup {
  language: string;
  /** "Greek". */
  languageName: string;
  relation: Relation;
  /** The index of its first result. */
  start: number;
  /** It may be 0: those works were searched, and nothing was found. */
  count: number;
  /** How many of them are strong or notable. */
  standingOut: number;
  /** Whether a greater `top` would give more. */
  hasMore: boolean;
  /** How many works were searched. */
  works: number;
}

export interface SearchResult {
  target: Passage;
  /** Group after group, and in each the best first. */
  results: Intertext[];
  /** The selection's own language first; then as `Relation` lists them, but `unordered` first where there are no sources. */
  groups: ResultGroup[];
  /** Sentences for the reader: languages not covered, a channel still being built, why the list is empty. */
  notes: string[];
  /** False while something that the ranking uses is still being learnt. `prepareSearch` with the selection waits for it. */
  complete: boolean;
  /** Whether asking with `languages: 'others'` would search anything. */
  hasOtherLanguages: boolean;
  /** Where the sentence encoder would help: it must be downloaded, it can be asked for, or it has reranked this list. */
  deeper?: 'downloadable' | 'available' | 'done';
}

/** A work that another draws on. */
export interface Debt {
  /** The work's id. */
  id: string;
  title: string;
  authors: string[];
  /** In verse, the best matches of sampled lines are counted; in prose, the rare phrases of all sentences. */
  evidence: 'echoes' | 'quotations';
  /** Those that point to it, `among` all that were looked at. */
  passages: number;
  among: number;
}

/** A line of verse or a sentence, with its few best parallels of each kind. */
export interface ApparatusLine extends Record<Exclude<Relation, 'translations'>, Intertext[]> {
  locus: string | null;
  /** From 1. */
  line: number;
  target: Passage;
}

export interface Apparatus {
  /** All of the selection. */
  target: Passage;
  lines: ApparatusLine[];
  notes: string[];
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
