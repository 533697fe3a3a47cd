import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import { sum } from '../../numeric/arrays';
import { priorFor } from './debts';
import { explain } from './explain/evidence';
import type { JudgedHit } from './explain/labels';
import { expectedByChance, RUN_LENGTH } from './explain/significance';
import { termStatistics } from './query/load-statistics';
import type { TermStatistics } from './query/term-statistics';
import { CANDIDATES, Ranker, type Ranking } from './ranking';
import { foldCopies } from './rerank/copies';
import { distinct } from './rerank/hits';
import type { Blend } from './rerank/linear-ranker';
import type { Finding, Searcher, Target } from './searcher';

/** Results of each group among which copies are looked for, whether or not so many are asked for. */
const FOLDED_AMONG = 70;

/** So that a search is not repeated for more results, nor for a line that the hover has looked up while it was in view. */
const recentSearches = new WeakMap<TermStatistics, LRUCache<string, Ranking[]>>();
/** In hits: a screenful of lines. */
const RECENT = {
  maxSize: 100_000,
  sizeCalculation: (rankings: Ranking[]) =>
    1 + sum(rankings.flatMap(({ groups }) => groups.map(({ length }) => length))),
};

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

  const { candidates = Math.max(CANDIDATES, 16 * count) } = request;
  const sources = groups.map((group) =>
    group.map(({ document, passages }) => `${document.info.id} ${passages.start} ${passages.end}`),
  );
  const key = digest(
    JSON.stringify([target.document.stored.digest, info.id, target.tokens, sources, method, candidates, isLearnt]),
  );
  const recent = recentSearches.get(statistics) ?? new LRUCache<string, Ranking[]>(RECENT);
  recentSearches.set(statistics, recent);
  const rankings =
    recent.get(key) ??
    (await new Ranker(statistics, groups, method as Blend, prior).rankSelection(target, candidates, call.job));
  recent.set(key, rankings);

  const findings = findingsOf(rankings, target, Math.max(FOLDED_AMONG, 2 * count));
  return { groups: findings.map((each) => each.slice(0, count)), notes, complete: !lack && isLearnt };
};

/** Up to `count` results for each group, with copies folded. */
export function findingsOf(rankings: Ranking[], target: Target, count: number): Finding[][] {
  const judged = rankings.map(({ groups, words }) => {
    const best = groups.map((hits) => distinct(hits, Math.max(count, RUN_LENGTH)));
    // A result is judged against its own group and those shown before it.
    return best.map((hits, group) => {
      const byChance = expectedByChance(best.slice(0, group + 1).flatMap((each) => each.map(({ score }) => score)));
      const wordsSearched = sum(words.slice(0, group + 1));
      return hits.slice(0, count).map((hit) => ({ ...hit, byChance: byChance(hit.score), wordsSearched }));
    });
  });
  const groups =
    judged.length === 1
      ? judged[0]
      : judged[0].map((_, group) =>
          distinct(
            interleave(
              judged.map((list) => list[group]),
              rankings,
            ),
            count,
          ),
        );
  const findingOf = (hit: JudgedHit, copies: JudgedHit[] = []): Finding => ({
    document: hit.window.document,
    score: hit.score,
    explain: (excerpt) => explain(hit, excerpt),
    copies: copies.map((copy) => findingOf(copy)),
  });
  return foldCopies(groups, target).map((folded) => folded.map(({ hit, copies }) => findingOf(hit, copies)));
}

/** Takes from each list in turn. Their scores are on different scales, so each becomes the reciprocal of its rank. */
function interleave<Item extends { score: number }>(each: Item[][], rankings: Ranking[]): Item[] {
  return each
    .flatMap((list, index) =>
      list.map((item, rank) => ({ ...item, score: 1 / ((rank + 1) * rankings[index].spacing) })),
    )
    .sort((a, b) => b.score - a.score);
}
