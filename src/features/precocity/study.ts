import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import type { Call, LanguageShare } from '../../context/call';
import { remembered } from '../../context/remembered';
import { bodiesOf } from '../../models/boilerplate';
import type { Corpus } from '../../store/corpus';
import type { Lexicon } from '../../store/lexicon';
import type { Work } from '../../store/works';
import { passagesOf } from './comparison/comparison';
import type { Timeline } from './comparison/timeline';
import type { WindowChoice } from './comparison/window';
import { embeddingsRecipe } from './embeddings/representation';
import { findExclusions } from './exclusions/exclusions';
import { looksLikeScholarship, mayHaveFrontMatter } from './exclusions/genre';
import { personalNames } from './exclusions/names';
import { optionsOf, type Choices } from './options';
import { perplexityRecipe } from './perplexity/imported';
import { LanguageModels, modelWords } from './perplexity/perplexity';
import { withoutEnds } from './ranking/work-scores';
import { topicsRecipe } from './representation';
import { timelineOf, usableWorks, whyLeftOut, windowFor } from './scope';
import { scoreAll, type Material, type Scored } from './scoring';
import { WordingModel } from './wording/model';

/** Raise this when scoring changes, so that kept scores are worked out again. */
const REVISION = 15;
const RECIPES = { topics: topicsRecipe, embeddings: embeddingsRecipe, perplexity: perplexityRecipe };
const TOO_FEW_WORDS =
  'Too few words are left to compare it with, once its author’s other works and passages that quote it are set aside.';

/** The passages of one language and what each is compared with. Works are known by their place in `passages.works`. */
export interface Design extends Material {
  lexicon: Lexicon;
  window: WindowChoice;
  scholarship: boolean;
  isFiction: boolean[];
  /** All the subcorpus's works in the language, whether or not they could take part. */
  all: Work[];
  leftOut: LanguageShare[];
  /** For the provenance. */
  settings: Record<string, unknown>;
  /** Keeps something that was worked out from this design in the index. */
  keep<Value extends object>(
    what: string,
    more: unknown,
    job: Job,
    build: (job: Job) => Promise<Value>,
  ): Promise<Value>;
}

/** A design with its scores. */
export interface Study extends Design, Scored {
  /** Changes whenever its scores or its passages may have. */
  id: string;
  indexOf(work: Work): number | undefined;
  whyUnscored(work: Work): string | null;
  /** The passages that may count towards a work's score. */
  eligiblePassages(work: number): number[];
}

const recent = new WeakMap<Corpus, LRUCache<string, Study>>();

/** For hovers, which must not start any training. */
export const recentStudy = (corpus: Corpus, id: string): Study | undefined => recent.get(corpus)?.get(id);

/** Builds a value when it is first asked for. A build that is cancelled leaves nothing behind. */
function lazily<Value>(build: (job: Job) => Promise<Value>): (job: Job) => Promise<Value> {
  let value: Value | undefined;
  return async (job) => (value ??= await build(job));
}

/** `id` is known at once; `design` does the work. */
export async function planOf(call: Call, choices: Choices): Promise<{ id: string; design: () => Promise<Design> }> {
  const corpus = await call.corpus();
  const options = optionsOf(call.settings, choices);
  const { representation, published } = options;
  const { language, all, works, leftOut } = await usableWorks(call, choices.language, options);
  let ofAll: Timeline | undefined;
  const window = await remembered(call, call.job, ['window', language, representation, published, options.window], () =>
    Promise.resolve(windowFor((ofAll = timelineOf(works, options)), options.window)),
  );
  const recipe = await RECIPES[representation](call, language, options);
  const scholarship = options.scholarship === 'auto' ? looksLikeScholarship(works) : options.scholarship === 'yes';
  const { seed, workspace } = call;
  const scope = [corpus.fingerprint, call.settings.get('lectio.subcorpus')];
  const inputs = [REVISION, scope, seed, recipe.settings, recipe.stamp, window.years, scholarship];
  const keep: Design['keep'] = (what, more, job, build) =>
    workspace.models.keep(`precocity ${what} ${language} ${representation} ${published}`, [inputs, more], job, build);

  async function design(): Promise<Design> {
    const built = await recipe.build(works, await bodiesOf(works, call.job));
    const { passages } = built;
    if (!passages.count)
      throw new UserError(
        'These texts have too few words to learn from. Add more, or compare them by wording (perplexity).',
      );
    const lexicon = corpus.lexicon(language);
    const { isFiction, ...barred } = await keep('exclusions', null, call.job, (job) =>
      findExclusions(passages, lexicon, { window: window.years, scholarship, published }, job),
    );
    const timeline = ofAll?.works.length === passages.works.length ? ofAll : timelineOf(passages.works, options);
    const comparison = { timeline, window: window.years, first: passages.first, workOf: passages.workOf, ...barred };
    return {
      ...built,
      ...{ options, lexicon, window, scholarship, isFiction, comparison, all, leftOut, keep },
      settings: { language, ...options, window: window.years, scholarship, ...recipe.settings },
      wordingModel: lazily((job) => WordingModel.of(passages, comparison, lexicon, job)),
      languageModels: lazily(async (job) => {
        // A heroine's name in a later novel would make every page about her namesake look ahead of its time.
        const fiction = passages.works.filter((_, work) => isFiction[work]);
        const words = await modelWords(passages, lexicon.forms.size, await personalNames(fiction, lexicon, job), job);
        return new LanguageModels(passages, comparison, words, seed);
      }),
    };
  }
  return { id: digest(JSON.stringify([language, options, inputs])), design };
}

export async function studyOf(call: Call, choices: Choices): Promise<Study> {
  const corpus = await call.corpus();
  const plan = await planOf(call, choices);
  const known = recentStudy(corpus, plan.id);
  if (known) return known;
  const design = await plan.design();
  const { passages, options, comparison, isFiction } = design;
  const { timeline, window } = comparison;
  const { scores, variances } = await design.keep('scores', options.nearestOnly, call.job, (job) =>
    scoreAll(design, job),
  );
  const indices = new Map(passages.works.map(({ id }, index) => [id, index]));
  const dropsEnds = (work: number) =>
    options.dropEnds === 'auto'
      ? isFiction[work] && mayHaveFrontMatter(passages.works[work])
      : options.dropEnds === 'always';
  const study: Study = {
    ...design,
    ...{ id: plan.id, scores, variances },
    indexOf: ({ id }) => indices.get(id),
    eligiblePassages: (work) => (dropsEnds(work) ? withoutEnds(passages, work) : passagesOf(passages, work)),
    whyUnscored(work) {
      const index = indices.get(work.id);
      if (index === undefined) return whyLeftOut(work, options) ?? 'It has none of the words that the model knows.';
      if (!Number.isNaN(scores.precocity[passages.first[index]])) return null;
      return timeline.whyUnscored(timeline.cohortOf[index], window) ?? TOO_FEW_WORDS;
    },
  };
  if (!recent.has(corpus)) recent.set(corpus, new LRUCache({ max: 8 }));
  recent.get(corpus)!.set(plan.id, study);
  return study;
}
