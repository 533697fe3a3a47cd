import { estimateOf } from '../../base/estimate';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { profileOf } from '../../language/languages';
import { sum } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { Excerpt } from '../../store/excerpt';
import { explainAs } from './explain/evidence';
import { amongPassages } from './explain/significance';
import { buildQuery } from './query/query';
import { Scratch } from './query/scratch';
import type { TermStatistics } from './query/term-statistics';
import { Ranker } from './ranking';
import { claimOf, distinct, type Hit } from './rerank/hits';
import type { Blend } from './rerank/linear-ranker';
import { wholeOf } from './retrieve/retriever';
import type { Comparison } from './types';

/** For each passage of the target. Only its few best can reach the top of a list for the whole work. */
const CANDIDATES = { fused: 6, words: 6, meaning: 40 };
const MOST_FOR_A_PASSAGE = 4;

/** Without its query: thousands of those, kept, would slow the garbage collector. */
type Pair = Pick<Hit, 'window' | 'score'> & { document: IndexedDocument; passage: number; isVerse: boolean };

/** Every passage of the target against every passage of the source. */
export async function compareWorks(
  statistics: TermStatistics,
  targets: IndexedDocument[],
  sourceDocuments: IndexedDocument[],
  blend: Blend,
  top: number,
  job: Job,
): Promise<Comparison> {
  const languages = [...new Set([...targets, ...sourceDocuments].map(({ info }) => profileOf(info.language).name))];
  if (languages.length > 1) {
    throw new UserError(
      `These works are in ${languages.join(' and ')}. Lectio compares across languages only among Ancient Greek, Latin and English; other passages can be linked by hand.`,
    );
  }
  const ranker = new Ranker(statistics, [sourceDocuments.map(wholeOf)], blend);
  const candidates = CANDIDATES[blend];
  const bestOfEach: number[] = [];
  const total = sum(targets.map(({ stored }) => stored.passageCount));
  const estimate = estimateOf(secondsToCompare(targets, sourceDocuments, candidates));
  const step = estimate ? `Comparing, which takes ${estimate}` : 'Comparing';
  const scratch = new Scratch();
  const queryAt = (document: IndexedDocument, passage: number) =>
    buildQuery(statistics, { document, tokens: document.tokensOfPassages(passage, passage + 1) }, scratch);
  let pairs: Pair[] = [];
  let bar = -Infinity;
  let done = 0;
  for (const document of targets) {
    for (let passage = 0; passage < document.stored.passageCount; passage++, done++) {
      if (done % 200 === 0) job.report(step, done / total);
      await job.yieldOrCancel();
      const tokens = document.tokensOfPassages(passage, passage + 1);
      const [hits] = ranker.rank({ document, tokens }, { postings: [candidates] }, candidates);
      bestOfEach.push(hits[0]?.score ?? -Infinity);
      for (const { query, window, score } of distinct(hits, MOST_FOR_A_PASSAGE))
        if (score > bar) pairs.push({ window, score, document, passage, isVerse: query.isVerse });
      if (pairs.length <= 12 * top) continue;
      pairs = bestFirst(pairs).slice(0, 9 * top);
      bar = pairs.at(-1)?.score ?? bar;
    }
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
        ...explainAs(significanceOf(score), { query, window, score, prior: 0 }, target),
      };
    });
  return {
    parallels,
    notes: parallels.length ? [] : ['No passage of the one answers to another passage of the other.'],
  };
}

/** Measured on one core of a server. The quick pass over the whole source is what grows as the square. */
function secondsToCompare(targets: IndexedDocument[], sources: IndexedDocument[], candidates: number): number {
  const [targetWords, sourceWords] = [targets, sources].map((documents) =>
    sum(documents.map(({ info }) => info.words)),
  );
  const passages = sum(targets.map(({ stored }) => stored.passageCount));
  return passages * (4e-4 + 3e-5 * candidates + 2e-9 * sourceWords) + targetWords * (1e-5 + 1e-10 * sourceWords);
}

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
