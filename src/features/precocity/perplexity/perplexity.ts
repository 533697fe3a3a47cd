import type { Job } from '../../../base/job';
import { seededRandom } from '../../../numeric/random';
import {
  noScores,
  passagesOf,
  precocityOfPerplexities,
  type Comparison,
  type PassageScores,
} from '../comparison/comparison';
import type { Passages } from '../passages';
import { MOST_TRAINING_WORDS, NAME, PeriodModel, RARE, trainingOrder, type ModelWords } from './period-model';
import { periodsOf } from './periods';
import { SIDES, type Side } from '../comparison/timeline';

const LEAST_TRAINING_WORDS = 200;

/** Words that occur only once count as one word, and so do the `names`. */
export async function modelWords(
  { works }: Passages,
  formCount: number,
  names: number[],
  job: Job,
): Promise<ModelWords> {
  const counts = new Uint32Array(formCount);
  for (const document of works.flatMap(({ documents }) => documents)) {
    const forms = document.forms();
    for (let token = 0; token < forms.length; token++) counts[forms[token]]++;
    await job.yieldOrCancel();
  }
  for (const name of names) counts[name] = 0;
  let size = 2;
  const ofForm = counts.map((count) => (count < 2 ? RARE : size++));
  for (const name of names) ofForm[name] = NAME;
  return { size, ofForm };
}

/** Gives each work its two language models. Asking in order of date is fastest. */
export class LanguageModels {
  private current?: Record<Side, PeriodModel> & { from: number };

  constructor(
    private readonly passages: Passages,
    private readonly comparison: Comparison,
    private readonly words: ModelWords,
    private readonly seed: number,
  ) {}

  /** Of equal size, and without the work's exclusions; null if too little is left. They hold until the next call. */
  facing(work: number): Record<Side, PeriodModel> | null {
    const { timeline, window, quoting, naming } = this.comparison;
    const periods = periodsOf(timeline.works[work].year, window);
    if (this.current?.from !== periods.past.from) {
      const works = SIDES.map(
        (side) => timeline.yearsIn(periods[side]).flatMap((year) => timeline.worksOf(year)).length,
      );
      const wordsOfAWork = MOST_TRAINING_WORDS / Math.min(...works);
      const [past, future] = SIDES.map((side) => {
        const random = seededRandom(this.seed, periods[side].from);
        const order = trainingOrder(this.passages, this.comparison, periods[side], wordsOfAWork, random);
        return new PeriodModel(this.passages, this.words, order);
      });
      this.current = { past, future, from: periods.past.from };
    }
    const models = this.current;
    const available = SIDES.map((side) => {
      const related = timeline.relatives(timeline.cohortOf[work], periods[side]).flatMap(({ works }) => works);
      const own = related.flatMap((other) => passagesOf(this.comparison, other));
      return models[side].exclude(own.concat(Array.from(quoting[work])), naming[work]);
    });
    const size = Math.min(MOST_TRAINING_WORDS, ...available);
    if (size < LEAST_TRAINING_WORDS) return null;
    for (const side of SIDES) models[side].resize(size);
    return models;
  }

  /** Novelty and transience are the perplexities under the two models; precocity is equation 1 of the paper. */
  async score(job: Job): Promise<PassageScores> {
    const { timeline, window } = this.comparison;
    const scores = noScores(this.passages.count);
    const works = timeline.scorable(window).flatMap((cohort) => cohort.works);
    for (const [done, work] of works.entries()) {
      await job.yieldOrCancel();
      const models = this.facing(work);
      if (!models) continue;
      for (const passage of passagesOf(this.comparison, work)) {
        const piece = this.passages.piece(passage);
        const [past, future] = SIDES.map((side) => perplexityOf(models[side].surprisals(piece)));
        scores.novelty[passage] = past;
        scores.transience[passage] = future;
        scores.precocity[passage] = precocityOfPerplexities(past, future);
      }
      job.report('Comparing each passage with earlier and later wording', done / works.length);
    }
    return scores;
  }
}

function perplexityOf(surprisals: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < surprisals.length; i++) sum += surprisals[i];
  return Math.exp(sum / surprisals.length);
}
