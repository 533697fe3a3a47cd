import type { Job } from '../../base/job';
import { sum } from '../../numeric/arrays';
import { isVerseAt } from '../../store/verse';
import { expectedByChance, RUN_LENGTH } from './explain/significance';
import { passagesOf, piecesOf } from './query/parts';
import { buildQuery } from './query/query';
import type { TermStatistics } from './query/term-statistics';
import { fuse } from './rerank/fusion';
import { bestHits, distinct, NO_PRIOR, type Hit, type JudgedHit } from './rerank/hits';
import { weightsFor, type RankingMethod } from './rerank/linear-ranker';
import { measure } from './rerank/signals';
import { retrieve, type Effort } from './retrieve/candidates';
import { BREADTHS } from './retrieve/expansion';
import { SearchSpace, wordsIn, type Source } from './retrieve/retriever';
import type { Target } from './searcher';

/** Passages that are reranked, in all groups together. */
export const CANDIDATES = 700;
/** What each further group gets, against the first. */
const FURTHER_GROUPS = 0.2;
const FEWEST_CANDIDATES = 100;
/** As a share of the candidates from the postings. */
const BY_PROXIMITY = 0.2;
/** For each line or sentence of a longer selection. */
const FOR_A_PART = { most: 600, usual: 100, fewest: 12 };
/** What they have together, against one passage, and how much of it from the postings. A sentence has more rivals. */
const PARTS = { verse: { share: 1.25, byPostings: 0.85 }, prose: { share: 4, byPostings: 0.4 } };
/** A few must be answered at once, so the postings are read only for their first group. For many they take too long. */
const MOST_PARTS = { hurried: 11, withPostings: 200 };
/** Of all of a selection's queries, so that memory does not grow with its length times the candidates. */
const MOST_KEPT = 20_000;
/** How much a work's prior raises its passages' scores in retrieval. */
const BOOST = 0.25;

/** The whole takes one place in so many, against its parts: a few lines of verse are often a simile or a speech. */
const SPACING_OF_WHOLE = { fewLines: 0.99, other: 8 };

/** Some queries, and how hard each is to look. */
interface Plan {
  targets: Target[];
  effort: Effort;
}

/** What the queries of one search have in common. */
export class Ranker {
  private readonly words: number[];
  readonly space: SearchSpace;

  constructor(
    private readonly statistics: TermStatistics,
    groups: Source[][],
    private readonly method: RankingMethod,
    private readonly prior = NO_PRIOR,
  ) {
    this.words = groups.map(wordsIn);
    this.space = new SearchSpace(groups, (document) => Math.exp(BOOST * prior(document)));
  }

  /** For each group, the best `count` hits of one query. They may overlap each other, but not the `selection`. */
  rank(target: Target, effort: Effort, count: number, selection = target.tokens): Hit[][] {
    const query = buildQuery(this.statistics, target);
    const weights = weightsFor(this.method, query);
    const measured = measure(query, retrieve(query, this.space, effort, selection), weights);
    return measured.map((group) => bestHits(group, weights, count, this.prior));
  }

  /** All of one query's hits, each judged against its own group and those that are shown before it. */
  rankAndJudge(target: Target, effort: Effort, selection = target.tokens): JudgedHit[][] {
    const scores: number[] = [];
    return this.rank(target, effort, Infinity, selection).map((hits, group) => {
      scores.push(...distinct(hits, RUN_LENGTH).map(({ score }) => score));
      const byChance = expectedByChance(scores);
      const wordsSearched = sum(this.words.slice(0, group + 1));
      return hits.map(({ query, window, score }) => ({
        query,
        window,
        score,
        byChance: byChance(score),
        wordsSearched,
      }));
    });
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
  plansFor(target: Target, candidates: number): { whole: Plan; parts: Plan } {
    const pieces = piecesOf(target);
    const passages = passagesOf(target);
    const isVerbal = this.method !== 'meaning';
    const parts = isVerbal && passages.length > 1 ? passages : [];
    const each = Math.max(FEWEST_CANDIDATES, candidates / Math.sqrt(pieces.length) / (parts.length ? 3 : 1));
    const proximity = isVerbal && !parts.length ? this.shared(BY_PROXIMITY * each, FOR_A_PART.fewest) : undefined;
    const breadth = BREADTHS[isVerbal ? 'usual' : 'broad'];
    return {
      whole: { targets: pieces, effort: { postings: this.shared(each), proximity, phrase: proximity, breadth } },
      parts: { targets: parts, effort: this.effortForParts(passages, candidates) },
    };
  }

  private effortForParts(parts: Target[], candidates: number): Effort {
    const { share, byPostings } = PARTS[isVerseAt(parts[0].document, parts[0].tokens.start) ? 'verse' : 'prose'];
    const each = Math.min(FOR_A_PART.most, Math.max(FOR_A_PART.usual, (share * candidates) / parts.length));
    if (parts.length > MOST_PARTS.withPostings) return { proximity: this.shared(each / 2, FOR_A_PART.fewest) };
    const [first, ...further] = this.shared(each, 2 * FOR_A_PART.fewest);
    const halves = further.map((count) => Math.round(count / 2));
    const isHurried = parts.length <= MOST_PARTS.hurried;
    return {
      postings: [Math.round(byPostings * first), ...halves.map((count) => (isHurried ? 0 : count))],
      proximity: [Math.round((1 - byPostings) * first), ...halves],
      breadth: BREADTHS[isHurried ? 'narrow' : 'usual'],
    };
  }

  /** For each group, the results of a selection of any length, best first. */
  async rankSelection(target: Target, candidates: number, job: Job): Promise<JudgedHit[][]> {
    const { whole, parts } = this.plansFor(target, candidates);
    const [ofParts, ofPieces] = await this.run([parts, whole], target, candidates, job);
    const isFewLines = whole.targets.length === 1 && isVerseAt(target.document, target.tokens.start);
    return this.words.map((_, group) =>
      fuse(
        ofPieces.map((groups) => groups[group]),
        ofParts.map((groups) => groups[group]),
        SPACING_OF_WHOLE[isFewLines ? 'fewLines' : 'other'],
      ),
    );
  }

  /** The hits for each plan, query and group. */
  async run(plans: Plan[], selection: Target, candidates: number, job: Job): Promise<JudgedHit[][][][]> {
    const total = sum(plans.map(({ targets }) => targets.length));
    const found = plans.map((): JudgedHit[][][] => []);
    let done = 0;
    for (const [plan, { targets, effort }] of plans.entries()) {
      const kept = Math.ceil(Math.max(MOST_KEPT, candidates) / targets.length);
      for (const target of targets) {
        if (done++) job.report('Searching', done / total);
        await job.yieldOrCancel();
        found[plan].push(this.rankAndJudge(target, effort, selection.tokens).map((hits) => hits.slice(0, kept)));
      }
    }
    return found;
  }
}
