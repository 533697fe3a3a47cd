import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import { priorFor } from './debts/debts';
import { explain } from './explain/evidence';
import { termStatistics } from './query/load-statistics';
import { passagesOf } from './query/parts';
import type { TermStatistics } from './query/term-statistics';
import { CANDIDATES, Ranker } from './ranking';
import { foldCopies } from './rerank/copies';
import type { JudgedHit } from './rerank/hits';
import type { RankingMethod } from './rerank/linear-ranker';
import type { Finding, Searcher, Target } from './searcher';

/** Results of each group among which copies are looked for, whether or not so many are asked for. */
const FOLDED_AMONG = 70;

/** So that a search is not repeated for more results, nor where the editor has made or begun it in advance. */
const recentSearches = new WeakMap<TermStatistics, LRUCache<string, Promise<JudgedHit[][]>>>();
/** Roughly in hits: a screenful of lines. */
const RECENT = { maxSize: 100_000 };

export const hasSearched = (statistics: TermStatistics): boolean => recentSearches.has(statistics);

/** Retrieves, reranks and explains parallels in the selection's own language. */
export const searchOneLanguage: Searcher = async (
  call,
  { target, groups, count, method, wait = false, ...request },
) => {
  const { info } = target.document;
  const [{ statistics, lack }, { prior, isLearnt }] = await Promise.all([
    termStatistics(call, info.language, wait),
    priorFor(call, info, groups, wait),
  ]);
  const notes = lack ? [lack] : isLearnt ? [] : ['Lectio had not finished learning which works this one draws on.'];
  if (!info.ordered || groups.some((sources) => sources.some(({ document }) => !document.info.ordered)))
    notes.push(
      'Some of these texts are word counts only. They are matched by their words, not by phrases or word order.',
    );

  const parts = passagesOf(target).length;
  if (parts >= count && method !== 'meaning')
    notes.push(
      `The selection has ${parts.toLocaleString('en')} lines or sentences, so the best parallels of some lie further down. Ask for more results, or read it line by line.`,
    );

  const { candidates = Math.max(CANDIDATES, 12 * count) } = request;
  const sources = groups.map((group) =>
    group.map(({ document, passages }) => `${document.info.id} ${passages.start} ${passages.end}`),
  );
  const key = digest(
    JSON.stringify([target.document.stored.digest, info.id, target.tokens, sources, method, candidates, isLearnt]),
  );
  const recent = recentSearches.get(statistics) ?? new LRUCache<string, Promise<JudgedHit[][]>>(RECENT);
  recentSearches.set(statistics, recent);
  const rank = () =>
    new Ranker(statistics, groups, method as RankingMethod, prior).rankSelection(target, candidates, call.job);
  // Where another call's attempt fails or is cancelled, this one makes its own.
  const ranking = recent.get(key)?.catch(rank) ?? rank();
  recent.set(key, ranking, { size: Math.ceil(candidates * Math.sqrt(parts)) });
  const ranked = await call.job.unlessCancelled(ranking);

  return { groups: findingsOf(ranked, target, count), notes, complete: !lack && isLearnt };
};

/** Up to `count` results for each group, with the copies folded that are `among` the best. */
export function findingsOf(
  ranked: JudgedHit[][],
  target: Target,
  count: number,
  among = Math.max(FOLDED_AMONG, 2 * count),
): Finding[][] {
  const groups = ranked.map((hits) => hits.slice(0, among));
  const findingOf = (hit: JudgedHit, copies: JudgedHit[] = []): Finding => ({
    document: hit.window.document,
    score: hit.score,
    explain: (excerpt) => explain(hit, excerpt),
    copies: copies.map((copy) => findingOf(copy)),
  });
  return foldCopies(groups, target, count).map((folded) => folded.map(({ hit, copies }) => findingOf(hit, copies)));
}
