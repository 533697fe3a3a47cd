import type { Job } from '../../../base/job';
import type { Lexicon } from '../../../store/lexicon';
import { noScores, passagesOf, type Comparison, type PassageScores } from '../comparison/comparison';
import { sampleByDate } from '../comparison/scatter';
import type { Cohort } from '../comparison/timeline';
import type { Passages } from '../passages';
import { Contrast } from './contrast';
import { GenreFactors } from './genres';
import { countOf, termOf, type Bag } from './grams';
import { authorWeights, type Reference } from './references';
import { Terms } from './terms';

const SAMPLED_PASSAGES = 2500;
/** A trial on half of the authors scores only so many of a work's passages. */
const PASSAGES_A_TRIAL = 24;

/** Scores passages by whether their words and phrases were rising or falling among the authors of their time. */
export class WordingModel {
  private readonly factors: GenreFactors;
  private readonly contrast: Contrast;
  private faced?: { work: number; hasSides: boolean };

  private constructor(
    readonly passages: Passages,
    private readonly comparison: Comparison,
    readonly terms: Terms,
    readonly references: Reference[],
    uses: Float64Array,
  ) {
    const sample = sampleByDate(comparison, SAMPLED_PASSAGES);
    const bags = sample.map((passage) => this.partOf(passage).bag);
    this.factors = new GenreFactors(comparison, sample, bags, uses);
    this.contrast = this.newContrast();
  }

  static async of(passages: Passages, comparison: Comparison, lexicon: Lexicon, job: Job): Promise<WordingModel> {
    const { timeline, window } = comparison;
    const terms = await Terms.of(passages, comparison, lexicon, job);
    const words = passages.works.map(() => 0);
    passages.workOf.forEach((work, passage) => (words[work] += passages.words(passage)));
    const references: Reference[] = [];
    const uses = new Float64Array(terms.size);
    for (const [work, weight] of authorWeights(timeline, words, window).entries()) {
      job.report('Counting words and phrases', work / words.length);
      const bag = terms.bagOf(passages.piecesOf(work)).slice();
      for (let at = 0; at < bag.length; at++) uses[termOf(bag[at])] += countOf(bag[at]);
      references.push({ bag, words: words[work], author: timeline.cohortOf[work].author, weight });
      await job.yieldOrCancel();
    }
    return new WordingModel(passages, comparison, terms, references, uses);
  }

  /**
   * Novelty and transience are cross-entropies in nats. With `isCompared`, this is a trial: only those works are
   * compared with, and only some passages are scored.
   */
  async score(cohorts: Cohort[], job: Job, isCompared?: (work: number) => boolean): Promise<PassageScores> {
    const scores = noScores(this.passages.count);
    // Its own contrast, since a hover may turn the shared one to another work meanwhile.
    const contrast = this.newContrast(isCompared);
    for (const [done, { works }] of cohorts.entries()) {
      job.report('Comparing each passage with earlier and later wording', done / cohorts.length);
      for (const work of works) {
        const all = contrast.face(work) ? passagesOf(this.passages, work) : [];
        const step = isCompared ? Math.ceil(all.length / PASSAGES_A_TRIAL) : 1;
        for (let place = 0; place < all.length; place += step) {
          const passage = all[place];
          const bag = all.length > 1 ? this.terms.bagOf([this.passages.piece(passage)]) : this.references[work].bag;
          const { gain, surprisal } = this.measure(bag, contrast);
          scores.novelty[passage] = surprisal + gain / 2;
          scores.transience[passage] = surprisal - gain / 2;
          scores.precocity[passage] = gain;
        }
        await job.yieldOrCancel();
      }
    }
    return scores;
  }

  /** The weights of a work's terms, which hold until the next call; null if it has nothing on one side. */
  facing(work: number): Contrast | null {
    if (this.faced?.work !== work) this.faced = { work, hasSides: this.contrast.face(work) };
    return this.faced.hasSides ? this.contrast : null;
  }

  /** Each word's part in a passage's score, up to one positive factor. */
  wordWeights(passage: number): Float64Array {
    const piece = this.passages.piece(passage);
    const weights = new Float64Array(piece.end - piece.start);
    const contrast = this.facing(this.passages.workOf[passage]);
    if (!contrast) return weights;
    this.terms
      .read(piece)
      .forEach((term, at) => term >= 0 && (weights[this.terms.placeAt(at)] += contrast.weight(term)));
    return weights;
  }

  partOf(passage: number): Reference {
    const [whole, words] = [this.references[this.passages.workOf[passage]], this.passages.words(passage)];
    if (words === whole.words) return whole;
    const bag = this.terms.bagOf([this.passages.piece(passage)]).slice();
    return { bag, words, author: whole.author, weight: (whole.weight * words) / whole.words };
  }

  /** A term that is repeated counts by the root of its uses, so that no one word makes a passage's score. */
  private measure(bag: Bag, contrast: Contrast): { gain: number; surprisal: number } {
    const { lengths } = this.terms;
    let [gain, total, surprisal, words] = [0, 0, 0, 0];
    for (let at = 0; at < bag.length; at++) {
      const term = termOf(bag[at]);
      const count = countOf(bag[at]);
      const root = Math.sqrt(count);
      gain += root * contrast.weight(term);
      total += root;
      const asWord = count * Number(lengths[term] === 1);
      surprisal += asWord * contrast.surprisal(term);
      words += asWord;
    }
    return { gain: gain / (total || 1), surprisal: surprisal / (words || 1) };
  }

  private newContrast(isCompared?: (work: number) => boolean): Contrast {
    const partOf = (passage: number) => this.partOf(passage);
    return new Contrast(this.comparison, this.terms.size, this.factors, this.references, partOf, isCompared);
  }
}
