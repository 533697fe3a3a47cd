import type { Job } from '../../base/job';
import { passagesOf, piecesOf } from './query/parts';
import { buildQuery } from './query/query';
import { Scratch } from './query/scratch';
import type { TermStatistics } from './query/term-statistics';
import { distinct, NO_PRIOR, rerank, type Hit } from './rerank/hits';
import type { Blend } from './rerank/linear-ranker';
import { retrieve, type Effort } from './retrieve/candidates';
import { SearchSpace, type Source } from './retrieve/retriever';
import type { Target } from './searcher';

/** Passages that are reranked, of the first group. docs/methods/intertexts.md measures what the rest would have added. */
export const CANDIDATES = 800;
/** Of each further group, as a share of that. */
const FURTHER_GROUPS = 0.25;
const FEWEST_CANDIDATES = 100;
/** As a share of the candidates from the postings. */
const BY_PROXIMITY = 0.1;
/** For each line or sentence of a longer selection. */
const FOR_A_PART = { most: 200, fewest: 12 };
/** Of all of a selection's queries, so that memory does not grow with its length times the candidates. */
const MOST_KEPT = 20_000;
/** In log odds, times the logarithm of its place among the results for the same line or sentence. */
const FURTHER_FOR_A_PART = 1;
/** How much a work's prior raises its passages' scores in retrieval. */
const BOOST = 0.08;

/** What the queries of one search have in common. */
export class Ranker {
  private readonly space: SearchSpace;
  private readonly scratch = new Scratch();

  constructor(
    private readonly statistics: TermStatistics,
    groups: Source[][],
    private readonly blend: Blend,
    private readonly prior = NO_PRIOR,
  ) {
    this.space = new SearchSpace(groups, (document) => Math.exp(BOOST * prior(document)));
  }

  /** For each group, the best `count` hits of one query. They may overlap each other, but not the `selection`. */
  rank(target: Target, effort: Effort, count: number, selection = target.tokens): Hit[][] {
    const query = buildQuery(this.statistics, target, this.scratch);
    return rerank(query, retrieve(query, this.space, effort, selection), this.blend, count, this.prior);
  }

  /** So many candidates for the first group that has any sources, and fewer for the others. */
  shared(candidates: number, fewest = 1): number[] {
    const first = this.space.passageCounts.findIndex(Boolean);
    return this.space.groups.map((_, group) =>
      Math.max(fewest, Math.round(group === first ? candidates : FURTHER_GROUPS * candidates)),
    );
  }

  /**
   * One list of hits for the selection as a whole and, where it has several lines or sentences, one for those taken
   * singly, since the best parallel of a part is easily lost in the whole. Each has its groups, the best first.
   */
  async rankSelection(target: Target, candidates: number, job: Job): Promise<Hit[][][]> {
    const pieces = piecesOf(target);
    const parts = this.blend === 'meaning' ? [] : passagesOf(target);
    const hasParts = parts.length > pieces.length;
    const total = pieces.length + (hasParts ? parts.length : 0);
    let done = 0;
    const rankAll = async (targets: Target[], effort: Effort, adjust = (hits: Hit[]) => hits) => {
      const groups = this.space.groups.map((): Hit[] => []);
      const count = Math.ceil(Math.max(MOST_KEPT, candidates) / targets.length);
      for (const each of targets) {
        if (done++) job.report('Searching', done / total);
        await job.yieldOrCancel();
        this.rank(each, effort, count, target.tokens).forEach((hits, group) =>
          adjust(hits).forEach((hit) => groups[group].push(hit)),
        );
      }
      return groups.map((hits) => hits.sort((a, b) => b.score - a.score));
    };

    const each = Math.max(FEWEST_CANDIDATES, candidates / Math.sqrt(total));
    const proximity = hasParts || this.blend === 'meaning' ? undefined : this.shared(BY_PROXIMITY * each);
    const wholes = await rankAll(pieces, { postings: this.shared(each), proximity });
    if (!hasParts) return [wholes];
    const forAPart = Math.min(FOR_A_PART.most, candidates / 2 / parts.length);
    const singly = await rankAll(parts, { proximity: this.shared(forAPart, FOR_A_PART.fewest) }, (hits) =>
      distinct(hits, hits.length).map((hit, rank) => {
        const discount = FURTHER_FOR_A_PART * Math.log1p(rank);
        return { ...hit, score: hit.score - discount, prior: hit.prior - discount };
      }),
    );
    return [singly, wholes];
  }
}
