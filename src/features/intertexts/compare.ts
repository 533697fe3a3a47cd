import { estimateOf } from '../../base/estimate';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { profileOf } from '../../language/languages';
import { topIndices } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { Excerpt } from '../../store/excerpt';
import { explainAs } from './explain/evidence';
import { amongPassages } from './explain/significance';
import { passagesOf } from './query/parts';
import { buildQuery } from './query/query';
import type { TermStatistics } from './query/term-statistics';
import { Ranker } from './ranking';
import { claimOf, distinct, type Hit } from './rerank/hits';
import type { RankingMethod } from './rerank/linear-ranker';
import { placeTerms } from './retrieve/expansion';
import { proximityScores } from './retrieve/proximity';
import { wholeOf, wordsIn, type SearchSpace } from './retrieve/retriever';
import type { Target } from './searcher';
import type { Comparison } from './types';

/** For each passage of the target. Only its few best can reach the top of a list for the whole work. */
const CANDIDATES = { fused: 6, words: 6, meaning: 40 };
const MOST_FOR_A_PASSAGE = 4;
/** For each parallel that is wanted, so many of the target's passages are compared in full. */
const PROMISING = 5;
const FEWEST_COMPARED = 2500;

/** Without its query: thousands of those, kept, would slow the garbage collector. */
type Pair = Pick<Hit, 'window' | 'score'> & { document: IndexedDocument; passage: number; isVerse: boolean };

/** Every passage of the target against every passage of the source. */
export async function compareWorks(
  { statistics, plain }: Record<'statistics' | 'plain', TermStatistics>,
  targets: IndexedDocument[],
  sourceDocuments: IndexedDocument[],
  method: RankingMethod,
  top: number,
  job: Job,
): Promise<Comparison> {
  const languages = [...new Set([...targets, ...sourceDocuments].map(({ info }) => profileOf(info.language).name))];
  if (languages.length > 1) {
    throw new UserError(
      `These works are in ${languages.join(' and ')}. Lectio compares across languages only among Ancient Greek, Latin and English; other passages can be linked by hand.`,
    );
  }
  const sources = sourceDocuments.map(wholeOf);
  const ranker = new Ranker(statistics, [sources], method);
  const candidates = CANDIDATES[method];
  const queryAt = (document: IndexedDocument, passage: number) =>
    buildQuery(statistics, { document, tokens: document.tokensOfPassages(passage, passage + 1) });
  let pairs: Pair[] = [];
  let bar = -Infinity;
  const all = targets.flatMap((document) => passagesOf({ document, tokens: { start: 0, end: document.info.words } }));
  const compared = method === 'meaning' ? all : await mostPromising(plain, all, ranker.space, PROMISING * top, job);
  const estimate = estimateOf(compared.length * secondsForAPassage(wordsIn(sources), candidates));
  const step = estimate ? `Comparing, which takes ${estimate}` : 'Comparing';
  const bestOfEach = all.map(() => -Infinity);
  for (const [index, { document, tokens }] of compared.entries()) {
    if (index % 200 === 0) job.report(step, index / compared.length);
    await job.yieldOrCancel();
    const [hits] = ranker.rank({ document, tokens }, { postings: [candidates] }, candidates);
    const passage = document.passageOf(tokens.start);
    bestOfEach[index] = hits[0]?.score ?? -Infinity;
    for (const { query, window, score } of distinct(hits, MOST_FOR_A_PASSAGE))
      if (score > bar) pairs.push({ window, score, document, passage, isVerse: query.isVerse });
    if (pairs.length <= 12 * top) continue;
    pairs = bestFirst(pairs).slice(0, 9 * top);
    bar = pairs.at(-1)?.score ?? bar;
  }

  const significanceOf = amongPassages(bestOfEach, targets[0].info.workTitle);
  const parallels = distinctPairs(bestFirst(pairs))
    .slice(0, top)
    .map(({ document, passage, window, score }) => {
      const query = queryAt(document, passage);
      const target = new Excerpt(document, query.selected);
      return {
        target: target.passage,
        score: Number(score.toFixed(4)),
        ...explainAs(significanceOf(score), { query, window, score }, target),
      };
    });
  return {
    parallels,
    notes: parallels.length ? [] : ['No passage of the one answers to another passage of the other.'],
  };
}

/** Those with the best match by proximity alone, which costs a tenth of a full comparison. They keep their order. */
async function mostPromising(
  statistics: TermStatistics,
  passages: Target[],
  space: SearchSpace,
  wanted: number,
  job: Job,
): Promise<Target[]> {
  const count = Math.max(wanted, FEWEST_COMPARED);
  if (passages.length <= count) return passages;
  const best = new Float32Array(passages.length);
  for (const [index, passage] of passages.entries()) {
    if (index % 200 === 0) job.report('Looking for shared words', index / passages.length);
    await job.yieldOrCancel();
    const [{ positions, scores }] = proximityScores(placeTerms(statistics, passage), space, statistics.scratch);
    const own = passage.document.passageOf(passage.tokens.start);
    for (const [i, score] of scores.entries()) {
      if (score <= best[index]) continue;
      const { source, passage: found } = space.candidateAt(positions[i]);
      if (source.document !== passage.document || Math.abs(found - own) > 1) best[index] = score;
    }
  }
  return topIndices(best, count)
    .sort((a, b) => a - b)
    .map((index) => passages[index]);
}

/** Measured on one core of a server. */
const secondsForAPassage = (sourceWords: number, candidates: number) => 5e-4 + 3e-5 * candidates + 3e-9 * sourceWords;

const bestFirst = (pairs: Pair[]) => pairs.sort((a, b) => b.score - a.score);

/** Neighbouring lines of verse find the same source through each other, so only the best of them is kept. */
function distinctPairs(pairs: Pair[]): Pair[] {
  const taken = new Set<string>();
  return pairs.filter(({ document, passage, isVerse, window }) => {
    const nameOf = (target: number, source: number) =>
      [document.info.id, target, window.document.info.id, source].join('\n');
    if (taken.has(nameOf(passage, window.centre))) return false;
    const [first, last] = claimOf(window);
    const margin = isVerse ? 1 : 0;
    for (let target = passage - margin; target <= passage + margin; target++) {
      for (let source = first; source <= last; source++) taken.add(nameOf(target, source));
    }
    return true;
  });
}
