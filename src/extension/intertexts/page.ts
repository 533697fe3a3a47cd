import type { Progress } from '../../base/job';
import type { Apparatus, Debt, Intertext, Method, ResultGroup, Scope } from '../../features/intertexts/api';
import type { Passage } from '../../store/place';

export type { NotebookAction, ResultsActions } from './actions';

/** Where to look and how to rank. They hold from one search to the next. */
export interface Choices {
  method: Method;
  /** For `lsi`. */
  dimensions?: number;
  scope: Scope;
  scopeName: string;
}

export interface Group extends ResultGroup {
  results: Intertext[];
}

export type GroupName = Pick<ResultGroup, 'language' | 'relation'>;

/** A parallel as the page names it to the host. */
export interface Row {
  target: Passage;
  source: Intertext;
}

/** All that the Intertexts view shows. The host keeps it, and sends the page what has changed. */
export interface ResultsState {
  choices: Choices;
  isByLine: boolean;
  /** Rises with each new list, so that the page starts it at the top. */
  serial: number;
  target: Passage | null;
  /** Whether the target is in a text of the corpus, as the notebook needs. */
  canKeep: boolean;
  groups: Group[];
  lines: Apparatus['lines'];
  notes: string[];
  /** False while something that the ranking uses is still being learnt. */
  complete: boolean;
  /** What is being waited for: the list, or more to add to it. */
  progress: Progress | null;
  failure: string | null;
  /** Why the list is out of date. */
  stale: string | null;
  encoder: 'offered' | 'used' | null;
  drawsOn: Debt[];
  /** The group that the page is to open at, once the list is whole. */
  openAt: GroupName | null;
  /** Rises when the notebook changes. */
  notebook: number;
}
