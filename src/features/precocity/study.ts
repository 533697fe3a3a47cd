import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import type { Call, LanguageShare } from '../../context/call';
import { remembered } from '../../context/remembered';
import type { Corpus } from '../../store/corpus';
import type { Lexicon } from '../../store/lexicon';
import { textOrder } from '../../store/text-order';
import type { Work } from '../../store/works';
import { passagesOf, type Comparison, type PassageScores } from './comparison/comparison';
import { embeddingsRecipe } from './embeddings/representation';
import { findExclusions } from './exclusions/exclusions';
import { looksLikeScholarship, mayHaveFrontMatter } from './exclusions/genre';
import { personalNames } from './exclusions/names';
import { Nearest } from './comparison/nearest';
import { optionsOf, type Choices, type Options } from './options';
import { LanguageModels, modelWords } from './perplexity/perplexity';
import { perplexityRecipe, topicsRecipe, type Representation } from './representation';
import { usableWorks, whyLeftOut, windowFor } from './scope';
import { Timeline } from './comparison/timeline';
import type { WindowChoice } from './comparison/window';
import { withoutEnds } from './ranking/work-scores';
import { scoreAgainstAll } from './comparison/year-sums';

const EXCLUSIONS_REVISION = 2;

/** Raise this when scoring changes, so that kept scores are worked out again. */
const REVISION = 4;
const RECIPES = { topics: topicsRecipe, embeddings: embeddingsRecipe, perplexity: perplexityRecipe };
const TOO_FEW_WORDS =
  'Too few words are left to compare it with, once its author’s other works and passages that quote it are set aside.';

/** Every passage of one language, scored in one way. Works are known by their place in `passages.works`. */
export interface Study extends Representation {
  /** Changes whenever its scores or its passages may have. */
  id: string;
  options: Options;
  lexicon: Lexicon;
  window: WindowChoice;
  scholarship: boolean;
  comparison: Comparison;
  scores: PassageScores;
  /** All the subcorpus's works in the language, whether or not they could take part. */
  all: Work[];
  leftOut: LanguageShare[];
  /** For the provenance. */
  settings: Record<string, unknown>;
  indexOf(work: Work): number | undefined;
  whyUnscored(work: Work): string | null;
  /** The passages that may count towards a work's score. */
  eligiblePassages(work: number): number[];
  languageModels(job: Job): Promise<LanguageModels>;
}

const recent = new WeakMap<Corpus, LRUCache<string, Study>>();

/** For hovers, which must not start any training. */
export const recentStudy = (corpus: Corpus, id: string): Study | undefined => recent.get(corpus)?.get(id);

export async function studyOf(call: Call, choices: Choices): Promise<Study> {
  const corpus = await call.corpus();
  const options = optionsOf(call.settings, choices);
  const { language, all, works, leftOut } = await usableWorks(call, choices.language, options);
  const window = await remembered(call, call.job, ['window', language, options.representation, options.window], () =>
    Promise.resolve(windowFor(works, options.window)),
  );
  const recipe = await RECIPES[options.representation](call, language, choices.iterations);
  const scholarship = options.scholarship === 'auto' ? looksLikeScholarship(works) : options.scholarship === 'yes';
  const subcorpus = call.settings.get('lectio.subcorpus');
  const inputs = [
    REVISION,
    corpus.fingerprint,
    subcorpus,
    call.seed,
    recipe.settings,
    recipe.stamp,
    window.years,
    scholarship,
  ];
  const id = digest(JSON.stringify([language, options, inputs]));
  if (!recent.has(corpus)) recent.set(corpus, new LRUCache({ max: 8 }));
  const known = recentStudy(corpus, id);
  if (known) return known;

  const representation = await recipe.build(works);
  const { passages, space } = representation;
  if (!passages.count)
    throw new UserError(
      'These texts have too few words to learn from. Add more, or compare them by wording (perplexity).',
    );
  const lexicon = corpus.lexicon(language);
  const keep = <Value extends object>(what: string, more: unknown, build: (job: Job) => Promise<Value>) =>
    call.workspace.models.keep(
      `precocity ${what} ${language} ${options.representation}`,
      [inputs, more],
      call.job,
      build,
    );
  const { isFiction, ...barred } = await keep('exclusions', EXCLUSIONS_REVISION, (job) =>
    findExclusions(passages, lexicon, { window: window.years, scholarship }, job),
  );
  const timeline = new Timeline(passages.works, textOrder(passages.works));
  const comparison = { timeline, window: window.years, first: passages.first, workOf: passages.workOf, ...barred };

  let models: LanguageModels | undefined;
  const { seed } = call;
  const languageModels = async (job: Job) => {
    if (models) return models;
    // A heroine's name in a later novel would make every page about her namesake look ahead of its time.
    const names = await personalNames(
      passages.works.filter((_, work) => isFiction[work]),
      lexicon,
      job,
    );
    return (models = new LanguageModels(
      passages,
      comparison,
      await modelWords(passages, lexicon.forms.size, names, job),
      seed,
    ));
  };
  const scores = await keep('scores', options.nearestOnly, async (job) => {
    job.report('Comparing each passage with earlier and later ones');
    if (!space) return (await languageModels(job)).score(job);
    return options.nearestOnly ? new Nearest(comparison, space).score(job) : scoreAgainstAll(comparison, space, job);
  });

  const indices = new Map(passages.works.map(({ id }, index) => [id, index]));
  const dropsEnds = (work: number) =>
    options.dropEnds === 'auto'
      ? isFiction[work] && mayHaveFrontMatter(passages.works[work])
      : options.dropEnds === 'always';
  const study: Study = {
    ...representation,
    ...{ id, options, lexicon, window, scholarship, comparison, scores, all, leftOut, languageModels },
    settings: { language, ...options, window: window.years, scholarship, ...recipe.settings },
    indexOf: (work) => indices.get(work.id),
    eligiblePassages: (work) => (dropsEnds(work) ? withoutEnds(passages, work) : passagesOf(passages, work)),
    whyUnscored(work) {
      const index = indices.get(work.id);
      if (index === undefined) return whyLeftOut(work, options) ?? 'It has none of the words that the model knows.';
      if (!Number.isNaN(scores.precocity[passages.first[index]])) return null;
      return timeline.whyUnscored(timeline.cohortOf[index], window.years) ?? TOO_FEW_WORDS;
    },
  };
  recent.get(corpus)!.set(id, study);
  return study;
}
