import type { Job } from '../../base/job';
import type { Excerpt } from '../../store/excerpt';
import { chronology } from './chronology';
import { explain } from './explain/evidence';
import type { Significance } from './explain/significance';
import type { Target } from './query/query';
import type { TermStatistics } from './query/term-statistics';
import { examine, queriesOf, strideOf } from './rerank/examine';
import { bestHits, type Hit } from './rerank/hits';
import { weightsFor, type Blend } from './rerank/linear-ranker';
import type { Source } from './retrieve/retriever';
import type { Intertext, Shade } from './types';

/** Passages that get a close look. docs/methods/intertexts.md measures what the rest would have added. */
export const CANDIDATES = 1000;
const FEWEST_CANDIDATES = 200;
/** Of each piece of a long selection, so that its memory does not grow with its length times the candidates. */
const MOST_KEPT = 40_000;

/** The candidates under each blend, the best first. They may overlap. */
export type Rankings = Record<Blend, Hit[]>;

export async function rankPassages(
  statistics: TermStatistics,
  target: Target,
  sources: Source[],
  candidates: number,
  job: Job,
): Promise<Rankings> {
  const queries = queriesOf(statistics, target);
  const each = Math.max(FEWEST_CANDIDATES, Math.round(candidates / Math.sqrt(queries.length)));
  const rankings: Rankings = { fused: [], words: [], meaning: [] };
  const blends = Object.keys(rankings) as Blend[];
  for (const [index, query] of queries.entries()) {
    if (index) job.report('Searching', index / queries.length);
    await job.yieldOrCancel();
    const examination = examine(query(), sources, each);
    for (const blend of blends) {
      for (const hit of bestHits(
        examination,
        weightsFor(blend, examination.query),
        Math.ceil(Math.max(MOST_KEPT, candidates) / queries.length),
      ))
        rankings[blend].push(hit);
    }
  }
  for (const blend of blends) rankings[blend].sort((a, b) => b.score - a.score);
  return rankings;
}

export function intertextOf(hit: Hit, target: Excerpt, significance: Significance, wordsSearched: number): Intertext {
  const { source, evidence } = explain(hit, target, significance, wordsSearched);
  const [from, to] = [hit.window.document.info, hit.query.document.info];
  const order = from.work === to.work ? 'undetermined' : chronology(from, to);
  return { ...source, score: Number(hit.score.toFixed(4)), chronology: order, evidence };
}

export const MOST_SHADED = 120;

/** The strongest passages of one document, each by its own score, as in the paper's Figure 2. */
export function shadesOf(bestFirst: Hit[]): Shade[] {
  const seen = new Set<number>();
  const hits = bestFirst.filter(({ window }) => !seen.has(window.centre) && seen.add(window.centre));
  if (!hits.length) return [];
  const [{ window: best }] = hits;
  const count = Math.ceil(Math.min(MOST_SHADED, best.document.stored.passageCount / 4) / strideOf(best));
  const floor = hits[count]?.score ?? Math.min(0, hits.at(-1)!.score);
  return hits
    .slice(0, count)
    .filter(({ score }) => score > floor)
    .map(({ window, score }) => {
      const { document, centre } = window;
      const span = document.spanOfTokens(document.tokensOfPassages(centre, centre + strideOf(window)));
      return {
        range: document.rangeOf(span),
        strength: (score - floor) / (hits[0].score - floor),
      };
    });
}
