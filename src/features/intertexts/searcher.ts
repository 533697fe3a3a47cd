import type { Call } from '../../context/call';
import type { Span } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import type { Excerpt } from '../../store/excerpt';
import type { Passage } from '../../store/place';
import type { Source } from './retrieve/retriever';
import type { Evidence, Method, SearchOptions, SearchResult } from './types';

export interface Target {
  document: IndexedDocument;
  tokens: Span;
}

export interface SearchRequest extends Pick<SearchOptions, 'deeper' | 'dimensions'> {
  target: Target;
  /** In one language. Each group is ranked by itself. The first matters most. */
  groups: Source[][];
  /** The most results wanted of each group. */
  count: number;
  method: Method;
  /** Whether to wait for what is still being learnt. */
  wait?: boolean;
  /** How many passages are reranked. */
  candidates?: number;
}

/** A result whose evidence is worked out only if it is shown. */
export interface Finding {
  document: IndexedDocument;
  score: number;
  explain(target: Excerpt): { source: Passage; evidence: Evidence };
  copies?: Finding[];
}

export interface Findings extends Partial<Pick<SearchResult, 'notes' | 'complete' | 'deeper'>> {
  /** For each group of the request, the best first. */
  groups: Finding[][];
  /** Passages that translate the selection. */
  translations?: Finding[];
}

/** One way of searching one language. */
export type Searcher = (call: Call, request: SearchRequest) => Promise<Findings>;
