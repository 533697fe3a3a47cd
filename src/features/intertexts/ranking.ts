import type { Job } from '../../base/job';
import type { Span } from '../../language/span';
import { sum } from '../../numeric/arrays';
import { isVerseAt } from '../../store/verse';
import { passagesOf, piecesOf } from './query/parts';
import { buildQuery } from './query/query';
import { Scratch } from './query/scratch';
import type { TermStatistics } from './query/term-statistics';
import { bestHits, distinct, NO_PRIOR, type Hit } from './rerank/hits';
import { weightsFor, type Blend } from './rerank/linear-ranker';
import { measure, type Measured } from './rerank/signals';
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

/** The whole takes one place in so many, against its parts: a few lines of verse are often a simile or a speech. */
const SPACING_OF_WHOLE = { fewLines: 0.99, other: 4 };

interface Plan {
  targets: Target[];
  effort: Effort;
  /** The less, the more of the results' places it takes. */
  spacing: number;
}

/** What one plan has found: for each group, the hits, best first. */
export interface Ranking extends Pick<Plan, 'spacing'> {
  groups: Hit[][];
}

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

  /** Retrieves each group's candidates for one query, and measures them. None overlaps the `selection`. */
  measure(target: Target, effort: Effort, selection = target.tokens): Measured[] {
    const query = buildQuery(this.statistics, target, this.scratch);
    return measure(query, retrieve(query, this.space, effort, selection));
  }

  /** For each group, the best `count` hits of one query. They may overlap each other. */
  rank(target: Target, effort: Effort, count: number, selection?: Span): Hit[][] {
    return this.measure(target, effort, selection).map((measured) =>
      bestHits(measured, weightsFor(this.blend, measured.query), count, this.prior),
    );
  }

  /** So many candidates for the first group, and fewer for the others. */
  shared(candidates: number, fewest = 1): number[] {
    return this.space.groups.map((_, group) =>
      Math.max(fewest, Math.round(group ? FURTHER_GROUPS * candidates : candidates)),
    );
  }

  /**
   * A selection is searched for as a whole. Where it has several lines or sentences they are first searched for singly,
   * since the best parallel of a part is easily lost in the whole.
   */
  plansFor(target: Target, candidates: number): Plan[] {
    const pieces = piecesOf(target);
    const parts = passagesOf(target);
    const isVerbal = this.blend !== 'meaning';
    const hasParts = isVerbal && parts.length > 1;
    const each = Math.max(FEWEST_CANDIDATES, candidates / Math.sqrt(hasParts ? parts.length : pieces.length));
    const proximity = isVerbal && !hasParts ? this.shared(BY_PROXIMITY * each) : undefined;
    const isFewLines = pieces.length === 1 && isVerseAt(target.document, target.tokens.start);
    const spacing = SPACING_OF_WHOLE[isFewLines ? 'fewLines' : 'other'];
    const whole = { spacing, targets: pieces, effort: { postings: this.shared(each), proximity } };
    if (!hasParts) return [whole];
    const forAPart = Math.min(FOR_A_PART.most, candidates / 2 / parts.length);
    return [{ spacing: 1, targets: parts, effort: { proximity: this.shared(forAPart, FOR_A_PART.fewest) } }, whole];
  }

  async rankSelection(target: Target, candidates: number, job: Job): Promise<Ranking[]> {
    const plans = this.plansFor(target, candidates);
    const total = sum(plans.map(({ targets }) => targets.length));
    const rankings: Ranking[] = [];
    let done = 0;
    for (const { targets, effort, spacing } of plans) {
      const groups = this.space.groups.map((): Hit[] => []);
      const count = Math.ceil(Math.max(MOST_KEPT, candidates) / targets.length);
      const isOfParts = rankings.length < plans.length - 1;
      for (const each of targets) {
        if (done++) job.report('Searching', done / total);
        await job.yieldOrCancel();
        for (const [group, hits] of this.rank(each, effort, count, target.tokens).entries())
          for (const hit of isOfParts ? discountFurther(hits) : hits) groups[group].push(hit);
      }
      rankings.push({ spacing, groups: groups.map((hits) => hits.sort((a, b) => b.score - a.score)) });
    }
    return rankings;
  }
}

/** So that each part's best comes early, and no part fills the list. */
export const discountFurther = (hits: Hit[]): Hit[] =>
  distinct(hits, hits.length).map((hit, rank) => {
    const discount = FURTHER_FOR_A_PART * Math.log1p(rank);
    return { ...hit, score: hit.score - discount, prior: hit.prior - discount };
  });
