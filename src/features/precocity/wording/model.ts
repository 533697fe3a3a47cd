import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import type { Lexicon } from '../../../store/lexicon';
import { noScores, passagesOf, type Comparison, type PassageScores } from '../comparison/comparison';
import { sampleByDate } from '../comparison/scatter';
import type { Cohort } from '../comparison/timeline';
import type { Passages } from '../passages';
import { Contrast } from './contrast';
import { GenreFactors } from './genres';
import { authorWeights, type Reference } from './period';
import { Terms, type Bag } from './terms';

const SAMPLED_PASSAGES = 2500;
/** A trial on half of the authors scores only so many of a work's passages. */
const PASSAGES_A_TRIAL = 24;
const REASON = { leastRatio: 1.8, leastTrust: 0.4, leastUses: 3, phraseBonus: 1.6 };

/** A word or phrase that a text shares with one side more than with the other. */
export interface Reason {
  phrase: string;
  /** In the text. */
  uses: number;
  /** Uses in a million words of the other authors' works that it is compared with. */
  earlier: number;
  later: number;
  /** `5× as common later`, or `only in later texts`. */
  change: string;
}

function changeOf(earlier: number, later: number): string {
  const side = later > earlier ? 'later' : 'earlier';
  const times = Math.max(earlier, later) / Math.min(earlier, later);
  return times === Infinity ? `only in ${side} texts` : `${Number(times.toPrecision(2))}× as common ${side}`;
}

/** Scores passages by whether their words and phrases were rising or falling among the authors of their time. */
export class WordingModel {
  private readonly contrast: Contrast;
  private facing?: { work: number; hasSides: boolean };
  private readonly labels = new Map<number, string>();

  private constructor(
    private readonly passages: Passages,
    private readonly comparison: Comparison,
    readonly terms: Terms,
    private readonly references: Reference[],
    private readonly factors: GenreFactors,
  ) {
    this.contrast = this.contrastWith(() => true);
  }

  static async of(passages: Passages, comparison: Comparison, lexicon: Lexicon, job: Job): Promise<WordingModel> {
    const { timeline, window } = comparison;
    const terms = await Terms.of(passages, timeline, lexicon, job);
    const own = passages.works.map((_, work) => passagesOf(passages, work));
    const words = own.map((each) => each.reduce((sum, passage) => sum + passages.words(passage), 0));
    const weights = authorWeights(timeline, words, window);
    const references: Reference[] = [];
    const uses = new Float64Array(terms.size);
    for (const [work, each] of own.entries()) {
      job.report('Counting words and phrases', work / own.length);
      const bag = terms.bagOf(each.map((passage) => passages.piece(passage)));
      for (let at = 0; at < bag.terms.length; at++) uses[bag.terms[at]] += bag.counts[at];
      references.push({
        ...bag,
        words: words[work],
        author: timeline.cohortOf[work].authors[0],
        weight: weights[work],
      });
      await job.yieldOrCancel();
    }
    const sample = sampleByDate(comparison, SAMPLED_PASSAGES);
    const bags = sample.map((passage) => terms.bagOf([passages.piece(passage)]));
    await job.yieldOrCancel();
    return new WordingModel(passages, comparison, terms, references, new GenreFactors(comparison, sample, bags, uses));
  }

  /**
   * Novelty and transience are cross-entropies in nats. With `isCompared`, this is a trial: only those works are
   * compared with, and only some passages are scored.
   */
  async score(cohorts: Cohort[], job: Job, isCompared?: (work: number) => boolean): Promise<PassageScores> {
    const scores = noScores(this.passages.count);
    // Its own contrast, since a hover may turn the shared one to another work meanwhile.
    const contrast = this.contrastWith(isCompared ?? (() => true));
    const { quoting } = this.comparison;
    for (const [done, { works }] of cohorts.entries()) {
      job.report('Comparing each passage with earlier and later wording', done / cohorts.length);
      let hasSides = false;
      for (const [place, work] of works.entries()) {
        if (!place || quoting[work].length || quoting[works[place - 1]].length) hasSides = contrast.face(work);
        const all = hasSides ? passagesOf(this.passages, work) : [];
        const step = isCompared ? Math.ceil(all.length / PASSAGES_A_TRIAL) : 1;
        for (const passage of all.filter((_, i) => i % step === 0)) {
          const { gain, surprisal } = this.measure(
            all.length > 1 ? this.bagOf(passage) : this.references[work],
            contrast,
          );
          scores.novelty[passage] = surprisal + gain / 2;
          scores.transience[passage] = surprisal - gain / 2;
          scores.precocity[passage] = gain;
        }
        await job.yieldOrCancel();
      }
    }
    return scores;
  }

  /** Each word's part in a passage's score, up to one positive factor. */
  wordWeights(passage: number): Float64Array {
    const piece = this.passages.piece(passage);
    const weights = new Float64Array(piece.end - piece.start);
    if (!this.face(this.passages.workOf[passage])) return weights;
    const { terms, ends } = this.terms.usesIn(piece);
    terms.forEach((term, at) => term >= 0 && (weights[ends[at] - 1 - piece.start] += this.contrast.weight(term)));
    return weights;
  }

  /** The words and phrases that most pull a work, or one passage of it, ahead (`sign` 1) or back (−1). */
  reasons({ work, passage }: { work: number; passage?: number }, sign: number, count: number): Reason[] {
    if (!this.face(work)) return [];
    const { contrast, terms: all } = this;
    const { past, future } = contrast.periods;
    const [near, far] = sign > 0 ? [future, past] : [past, future];
    const { terms, counts } = passage === undefined ? this.references[work] : this.bagOf(passage);
    const words = passage === undefined ? this.references[work].words : this.passages.words(passage);
    const strengths = counts.map((uses, at) => {
      const term = terms[at];
      if (!all.isContent[term] || near.sums[3 * term] < REASON.leastUses) return 0;
      const usual = (far.sums[3 * term] + 1) / far.words;
      const ratio = near.sums[3 * term] / near.words / usual;
      if (ratio < REASON.leastRatio || contrast.trust(term) < REASON.leastTrust) return 0;
      // A long work has nearly every word, so what counts is how far it outruns the other side.
      const excess = Math.sqrt(uses) - Math.sqrt(usual * words);
      const bonus = all.lengths[term] > 1 ? REASON.phraseBonus : 1;
      return Math.max(0, excess) * sign * contrast.weight(term) * bonus;
    });
    const reasons: Reason[] = [];
    const wordsOf = (phrase: string) => ` ${phrase.toLowerCase()} `;
    for (const at of topIndices(strengths, 3 * count, 0)) {
      const term = terms[at];
      const phrase = this.labels.get(term) ?? this.labels.set(term, all.label(term)).get(term)!;
      const overlaps = (other: Reason) =>
        wordsOf(other.phrase).includes(wordsOf(phrase)) || wordsOf(phrase).includes(wordsOf(other.phrase));
      if (reasons.some(overlaps)) continue;
      const [earlier, later] = [past, future].map(({ sums, words }) => (1e6 * sums[3 * term]) / words);
      if (reasons.push({ phrase, uses: counts[at], earlier, later, change: changeOf(earlier, later) }) === count) break;
    }
    return reasons;
  }

  private face(work: number): boolean {
    if (this.facing?.work !== work) this.facing = { work, hasSides: this.contrast.face(work) };
    return this.facing.hasSides;
  }

  private bagOf(passage: number): Bag {
    return this.terms.bagOf([this.passages.piece(passage)]);
  }

  /** A term that is repeated counts by the root of its uses, so that no one word makes a passage's score. */
  private measure({ terms, counts }: Bag, contrast: Contrast): { gain: number; surprisal: number } {
    const { lengths } = this.terms;
    let [gain, total, surprisal, words] = [0, 0, 0, 0];
    for (let at = 0; at < terms.length; at++) {
      const root = Math.sqrt(counts[at]);
      gain += root * contrast.weight(terms[at]);
      total += root;
      if (lengths[terms[at]] > 1) continue;
      surprisal += counts[at] * contrast.surprisal(terms[at]);
      words += counts[at];
    }
    return { gain: gain / (total || 1), surprisal: surprisal / (words || 1) };
  }

  private contrastWith(isCompared: (work: number) => boolean): Contrast {
    const { passages, references } = this;
    const partOf = (passage: number) => {
      const [whole, words] = [references[passages.workOf[passage]], passages.words(passage)];
      return { ...this.bagOf(passage), words, author: whole.author, weight: (whole.weight * words) / whole.words };
    };
    const referenceOf = (work: number) => (isCompared(work) ? references[work] : undefined);
    return new Contrast(this.comparison, this.terms.size, this.factors, referenceOf, partOf);
  }
}
