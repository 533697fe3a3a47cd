import { digest } from '../../base/digest';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { stopWords } from '../../context/stop-words';
import { compareText } from '../../language/span';
import { parseStopList } from '../../language/stop-list';
import { sum } from '../../numeric/arrays';
import type { Work } from '../../store/works';
import { keptBodies } from './kept-bodies';
import { learn, MOST_TOPICS, type Learnt } from './learn';
import { DEFAULT_ITERATIONS } from './train';
import { trainingSet, type TrainingSet } from './training-set';
import type { TopicWorker } from './worker';

export interface TopicOptions {
  language?: string;
  /** By default, the setting's. */
  topics?: number;
  iterations?: number;
  /** Learn again if the texts have changed, whatever the setting says. */
  retrain?: boolean;
}

/** What a model is learnt from. */
interface Material {
  language: string;
  works: Work[];
  ignored: Set<string>;
}

interface Text {
  id: string;
  digest: string;
  words: number;
}

interface Kept {
  learnt: Learnt;
  fingerprint: string;
  /** Those that the corpus then had. */
  texts: Text[];
}

/** Raise this when training changes, so that a kept model is learnt again. */
const REVISION = 5;

async function materialOf(call: Call, asked?: string): Promise<Material> {
  const { language, works: filtered } = await call.worksInOneLanguage(asked);
  const corpus = await call.corpus();
  const { profile } = corpus.lexicon(language);
  const ownWords = parseStopList(call.settings.get('lectio.topics.ignoredWords').join('\n'), profile);
  return {
    language,
    works: call.settings.get('lectio.topics.ownModel')
      ? filtered
      : corpus.works.filter((work) => work.language === language && work.words),
    ignored: new Set([...stopWords(call, language), ...ownWords]),
  };
}

async function setOf(call: Call, { language, works, ignored }: Material, job: Job): Promise<TrainingSet> {
  const bodyOf = await keptBodies(call, language, job);
  return trainingSet(works, bodyOf, (await call.corpus()).lexicon(language), ignored, call.seed, job);
}

export const topicTrainingSet = async (call: Call, language?: string): Promise<TrainingSet> =>
  setOf(call, await materialOf(call, language), call.job);

/** A model that knew less than half of these texts, or of whose texts less than half is left, is of another corpus. */
function isOfSameCorpus(then: Text[], now: Text[]): boolean {
  // An edited text keeps its id, and a renamed one its digest.
  const known = new Set(then.flatMap(({ id, digest }) => [id, digest]));
  const wordsOf = (texts: Text[]) => sum(texts.map(({ words }) => words));
  const shared = now.filter(({ id, digest }) => known.has(id) || known.has(digest));
  return 2 * wordsOf(shared) >= Math.max(wordsOf(then), wordsOf(now));
}

/** The model for these settings, from the index if it is there. It is `stale` if the texts have changed since. */
export async function keptOrLearnt(call: Call, options: TopicOptions) {
  const { settings, seed, workspace } = call;
  const { topics: topicCount = settings.get('lectio.topics.count'), iterations = DEFAULT_ITERATIONS } = options;
  if (!Number.isInteger(topicCount) || topicCount < 0 || topicCount === 1 || topicCount > MOST_TOPICS) {
    throw new UserError(`Lectio learns from 2 to ${MOST_TOPICS} topics, not ${topicCount}.`);
  }
  const material = await materialOf(call, options.language);
  const { language, works, ignored } = material;
  const learntFrom = settings.get('lectio.topics.ownModel') ? settings.get('lectio.subcorpus') : [];
  const recipe = {
    language,
    iterations,
    'ignored words': settings.get('lectio.topics.ignoredWords'),
    'stop list': digest([...ignored].sort(compareText).join()),
    'learnt from': learntFrom.length ? learntFrom.join(' and ') : 'all works',
  };
  const name = `topics ${REVISION} ${topicCount} ${seed} ${JSON.stringify(recipe)}`;
  const described = works.map(
    ({ date, documents }) => `${documents.map(({ stored }) => stored.digest).join()} ${date?.year ?? null}`,
  );
  const fingerprint = digest(described.sort(compareText).join('\n'));
  const texts = works.flatMap(({ documents }) =>
    documents.map(({ stored, info: { id, words } }) => ({ id, digest: stored.digest, words })),
  );

  const kept = (await workspace.models.load<{ value: Kept }>(name))?.value;
  const mayBeStale = !options.retrain && settings.get('lectio.topics.retrain') === 'whenAsked';
  const model =
    kept && mayBeStale && isOfSameCorpus(kept.texts, texts)
      ? kept
      : await workspace.models.keep(name, fingerprint, call.job, async (job): Promise<Kept> => {
          const set = await setOf(call, material, job);
          const threads = workspace.threads<TopicWorker>('topics');
          return { learnt: await learn(set, { topicCount, iterations, seed }, threads, job), fingerprint, texts };
        });
  return { learnt: model.learnt, stale: model.fingerprint !== fingerprint, name, recipe };
}
