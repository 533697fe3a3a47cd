import type { Job } from '../../base/job';
import { sum } from '../../numeric/arrays';
import { isVerseAt } from '../../store/verse';
import { passagesOf, piecesOf } from './query/parts';
import { buildQuery } from './query/query';
import type { TermStatistics } from './query/term-statistics';
import { bestHits, distinct, NO_PRIOR, type Hit } from './rerank/hits';
import { weightsFor, type Blend } from './rerank/linear-ranker';
import { measure } from './rerank/signals';
import { retrieve, type Effort } from './retrieve/candidates';
import { SearchSpace, wordsIn, type Source } from './retrieve/retriever';
import type { Target } from './searcher';

/** Passages that are reranked, in all groups together. */
export const CANDIDATES = 1000;
/** What each further group gets, against the first. */
const FURTHER_GROUPS = 0.2;
const FEWEST_CANDIDATES = 100;
/** As a share of the candidates from the postings. */
const BY_PROXIMITY = 0.1;
/** For each line or sentence of a longer selection. */
const FOR_A_PART = { most: 400, usual: 50, fewest: 12 };
/** With so many parts, each gets both retrievers. Fewer must be answered at once, and more would take too long. */
const THOROUGH = { fewest: 12, most: 200 };
/** Of all of a selection's queries, so that memory does not grow with its length times the candidates. */
const MOST_KEPT = 20_000;
/** In log odds, for each part, times the logarithm of a result's place among those for the same part. */
const FURTHER_FOR_A_PART = 0.15;
/** How much a work's prior raises its passages' scores in retrieval. */
const BOOST = 0.08;

/** The whole takes one place in so many, against its parts: a few lines of verse are often a simile or a speech. */
const SPACING_OF_WHOLE = { fewLines: 0.99, other: 8 };

interface Plan {
  targets: Target[];
  effort: Effort;
  /** The less, the more of the results' places it takes. */
  spacing: number;
}

/** What one plan has found: for each group, the hits, best first. */
export interface Ranking extends Pick<Plan, 'spacing'> {
  groups: Hit[][];
  /** Those searched in each group. */
  words: number[];
}

/** What the queries of one search have in common. */
export class Ranker {
  readonly words: number[];
  readonly space: SearchSpace;

  constructor(
    private readonly statistics: TermStatistics,
    groups: Source[][],
    private readonly blend: Blend,
    private readonly prior = NO_PRIOR,
  ) {
    this.words = groups.map(wordsIn);
    this.space = new SearchSpace(groups, (document) => Math.exp(BOOST * prior(document)));
  }

  /** For each group, the best `count` hits of one query. They may overlap each other, but not the `selection`. */
  rank(target: Target, effort: Effort, count: number, selection = target.tokens): Hit[][] {
    const query = buildQuery(this.statistics, target);
    const weights = weightsFor(this.blend, query);
    const measured = measure(query, retrieve(query, this.space, effort, selection), weights);
    return measured.map((group) => bestHits(group, weights, count, this.prior));
  }

  /** Shares out candidates among the groups. */
  shared(candidates: number, fewest = 1): number[] {
    const { groups } = this.space;
    const first = candidates / (1 + FURTHER_GROUPS * (groups.length - 1));
    return groups.map((_, group) => Math.max(fewest, Math.round(group ? FURTHER_GROUPS * first : first)));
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
    const each = Math.max(FEWEST_CANDIDATES, candidates / Math.sqrt(pieces.length) / (hasParts ? 4 : 1));
    const proximity = isVerbal && !hasParts ? this.shared(BY_PROXIMITY * each, FOR_A_PART.fewest) : undefined;
    const isVerse = isVerseAt(target.document, target.tokens.start);
    const spacing = SPACING_OF_WHOLE[isVerse && pieces.length === 1 ? 'fewLines' : 'other'];
    const whole = { spacing, targets: pieces, effort: { postings: this.shared(each), proximity, phrase: proximity } };
    if (!hasParts) return [whole];
    // A sentence has more words than a line, and so more rivals.
    const forParts = isVerse ? candidates / 2 : candidates;
    const forAPart = Math.min(FOR_A_PART.most, Math.max(FOR_A_PART.usual, forParts / parts.length));
    const counts = this.shared(forAPart, FOR_A_PART.fewest);
    const isThorough = parts.length >= THOROUGH.fewest && parts.length <= THOROUGH.most;
    return [
      { spacing: 1, targets: parts, effort: { proximity: counts, postings: isThorough ? counts : undefined } },
      whole,
    ];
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
          for (const hit of isOfParts ? discountFurther(hits, targets.length) : hits) groups[group].push(hit);
      }
      rankings.push({
        spacing,
        words: this.words,
        groups: groups.map((hits) => hits.sort((a, b) => b.score - a.score)),
      });
    }
    return rankings;
  }
}

/** So that each part's best comes early, and no part fills the list. */
export const discountFurther = (hits: Hit[], parts: number): Hit[] =>
  distinct(hits, hits.length).map((hit, rank) => ({
    ...hit,
    score: hit.score - Math.max(1, FURTHER_FOR_A_PART * parts) * Math.log1p(rank),
  }));
