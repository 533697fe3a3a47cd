import type { Job } from '../../base/job';
import { passagesOf, precocityOfPerplexities, type Comparison, type PassageScores } from './comparison/comparison';
import { Nearest } from './comparison/nearest';
import type { Space } from './comparison/space';
import type { Cohort } from './comparison/timeline';
import { whitened } from './comparison/whitening';
import { scoreAgainstAll } from './comparison/year-sums';
import type { Options } from './options';
import type { LanguageModels } from './perplexity/perplexity';
import { centre } from './ranking/centring';
import { zScoreVariances, type Trial } from './ranking/uncertainty';
import type { Representation } from './representation';
import type { WordingModel } from './wording/model';

/** What the scores are worked out from. The two kinds of model are built when first asked for. */
export interface Material extends Representation {
  options: Options;
  comparison: Comparison;
  languageModels: (job: Job) => Promise<LanguageModels>;
  wordingModel: (job: Job) => Promise<WordingModel>;
}

export interface Scored {
  scores: PassageScores;
  /** Of each work's z-score. Null for the published measures, and where the corpus is too small to tell. */
  variances: Float32Array | null;
}

const scoreInSpace = (comparison: Comparison, space: Space, { nearestOnly }: Options, cohorts: Cohort[], job: Job) =>
  nearestOnly ? new Nearest(comparison, space).score(job, cohorts) : scoreAgainstAll(comparison, space, job, cohorts);

export async function scoreAll(material: Material, job: Job): Promise<Scored> {
  const { comparison, options, passages, space, given } = material;
  const cohorts = comparison.timeline.scorable(comparison.window);
  job.report('Comparing each passage with earlier and later ones');
  if (options.published) {
    const scores = space
      ? scoreInSpace(comparison, space, options, cohorts, job)
      : (given?.(cohorts, job) ?? (await material.languageModels(job)).score(job));
    return { scores: await scores, variances: null };
  }
  const trial = space ? await trialInSpace(material, space, job) : await trialOfWording(material, job);
  const scores = await trial(cohorts);
  centre(scores, passages);
  if (!space) {
    const { novelty, transience, precocity } = scores;
    for (let passage = 0; passage < passages.count; passage++) {
      [novelty[passage], transience[passage]] = [Math.exp(novelty[passage]), Math.exp(transience[passage])];
      precocity[passage] = precocityOfPerplexities(novelty[passage], transience[passage]);
    }
  }
  return { scores, variances: await zScoreVariances(comparison, cohorts, trial) };
}

async function trialOfWording(material: Material, job: Job): Promise<Trial> {
  const model = await material.wordingModel(job);
  return (cohorts, isCompared) => model.score(cohorts, job, isCompared);
}

async function trialInSpace({ comparison, options }: Material, published: Space, job: Job): Promise<Trial> {
  const space = await whitened(published, comparison, job);
  return (cohorts, isCompared) => {
    if (!isCompared) return scoreInSpace(comparison, space, options, cohorts, job);
    const { works } = comparison.timeline;
    const withheld = [
      Uint32Array.from(works.flatMap((_, work) => (isCompared(work) ? [] : passagesOf(comparison, work)))),
    ];
    return scoreInSpace({ ...comparison, naming: works.map(() => withheld) }, space, options, cohorts, job);
  };
}
