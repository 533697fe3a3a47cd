import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import type { Call } from '../../context/call';
import { resolveSelection, type Selection } from '../../context/selection';
import { publishedHits } from './published/hits';
import { publishedScores } from './published/rank';
import { plainTermStatistics, termStatistics } from './query/load-statistics';
import { buildQuery, type Target } from './query/query';
import { Scratch } from './query/scratch';
import type { TermStatistics } from './query/term-statistics';
import type { Hit } from './rerank/hits';
import { sourcesIn, wordsIn } from './scope';
import { CANDIDATES, rankPassages, type Rankings } from './search';
import type { SearchOptions } from './types';

export interface Search extends SearchOptions {
  selection: Selection;
  /** For word vectors that are still being learnt. */
  wait?: boolean;
  /** How many passages get a close look. */
  candidates?: number;
}

export interface Ranked {
  target: Target;
  /** The best first. They may overlap. */
  hits: Hit[];
  notes: string[];
  complete: boolean;
  wordsSearched: number;
}

export const DEFAULT_TOP = 50;
/** A search for so few results is a glance, such as a hover's, and must not push out the scholar's own. */
const GLANCE = 5;

/** So that Best, Words and Meaning are one search. */
const recentSearches = new WeakMap<TermStatistics, LRUCache<string, Rankings>>();

export async function rank(call: Call, search: Search): Promise<Ranked> {
  const { selection, scope = { kind: 'others' }, method = 'fused', top = DEFAULT_TOP, wait = false } = search;
  const target = resolveSelection(await call.corpus(), selection);
  const { document, saved } = target;
  // Unsaved edits stand in for the saved text, so that the selection cannot find its former self.
  const documents = (await call.subcorpus())
    .flatMap((work) => work.documents)
    .map((each) => (each === saved ? document : each));
  if (scope.kind === 'same' && !documents.includes(document)) documents.push(document);
  const { sources, notes } = sourcesIn(scope, documents, document);
  const wordsSearched = wordsIn(sources);

  if (method === 'lsi' || method === 'bow') {
    // Word counts have no windows. They are passed over, unless there is nothing else: that is then the error.
    const ordered = sources.filter((source) => source.document.info.ordered);
    const windowed = ordered.length ? ordered : sources;
    if (windowed.length < sources.length)
      notes.push('Texts that are word counts only were not searched: this method needs word order.');
    const cosines = await publishedScores(call, target, windowed, method, search.dimensions);
    const query = buildQuery(await plainTermStatistics(call, document.info.language), target, new Scratch());
    return { target, hits: publishedHits(query, windowed, cosines, top), notes, complete: true, wordsSearched };
  }

  if (!document.info.ordered || sources.some((source) => !source.document.info.ordered))
    notes.push(
      'Some of these texts are word counts only. They are matched by their words, not by phrases or word order.',
    );
  const { statistics, lack } = await termStatistics(call, document.info.language, wait);
  if (!recentSearches.has(statistics)) recentSearches.set(statistics, new LRUCache({ max: 8 }));
  const recent = recentSearches.get(statistics)!;
  const { candidates = Math.max(CANDIDATES, 8 * top) } = search;
  const key = digest(JSON.stringify([selection, scope, candidates, call.settings.get('lectio.subcorpus')]));
  const rankings = recent.get(key) ?? (await rankPassages(statistics, target, sources, candidates, call.job));
  if (top > GLANCE) recent.set(key, rankings);
  return { target, hits: rankings[method], notes: lack ? [...notes, lack] : notes, complete: !lack, wordsSearched };
}
