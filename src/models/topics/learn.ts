import { digest } from '../../base/digest';
import type { Job, Threads } from '../../base/job';
import { UserError } from '../../base/user-error';
import { coherences } from './coherence';
import { describeTopics } from './labels';
import { train, type Fit } from './train';
import type { TrainingSet } from './training-set';
import type { TopicWorker } from './worker';

/** A model as the index keeps it. */
export interface Learnt extends Fit {
  /** Of its content: the same texts and settings give the same id. */
  id: string;
  vocabulary: string[];
  /** Where lemmas are counted, each word's stem. */
  stems: string[] | null;
  /** Forms that take no part where they have a capital. */
  alsoNames: string[];
  /** `terms` are the words and phrases of a topic's label. */
  topics: { words: string[]; phrases: string[]; terms: string[]; coherence: number }[];
  iterations: number;
  sample: { tokens: number; chunks: number; works: number; namesLeftOut: string[]; generalLeftOut: string[] };
}

export const MOST_TOPICS = 500;
const WORDS_FOR_COHERENCE = 10;

/** 10 topics for 20,000 words that count, 40 for 350,000, 90 for a full sample. */
const defaultTopicCount = (tokens: number): number =>
  tokens < 1500 ? 3 : Math.min(100, 5 * Math.max(1, Math.round(Math.sqrt(tokens) / 70)));

/** A `topicCount` of 0 is the default for the sample's size. */
export async function learn(
  set: TrainingSet,
  { topicCount, iterations, seed }: { topicCount: number; iterations: number; seed: number },
  threads: Threads<TopicWorker>,
  job: Job,
): Promise<Learnt> {
  const { words, bounds, vocabulary, stems, alsoNames, works, namesLeftOut, generalLeftOut } = set;
  topicCount ||= defaultTopicCount(words.length);
  if (topicCount > words.length) {
    throw new UserError(
      `These texts have only ${words.length} words that count, too few for ${topicCount} topics. Ask for fewer.`,
    );
  }
  const fit = await train(set, { wordCount: vocabulary.length, topicCount, iterations, seed }, threads, job);
  const described = describeTopics(fit, set);
  const coherence = coherences(
    set,
    vocabulary.length,
    described.map(({ top }) => top.slice(0, WORDS_FOR_COHERENCE)),
  );
  const shown = described.flatMap(({ top, phrases, terms }) => [...top, ...phrases, ...terms]);
  const spellings = new Map(set.spell(shown).map((spelling, at) => [shown[at], spelling]));
  const spelt = (all: typeof shown) => all.map((each) => spellings.get(each)!);
  return {
    ...fit,
    id: digest(digest(new Uint8Array(fit.weights.buffer)) + vocabulary.join()),
    vocabulary,
    stems,
    alsoNames,
    topics: described.map(({ top, phrases, terms }, topic) => ({
      words: spelt(top),
      phrases: spelt(phrases),
      terms: spelt(terms),
      coherence: coherence[topic],
    })),
    iterations,
    sample: { tokens: words.length, chunks: bounds.length - 1, works, namesLeftOut, generalLeftOut },
  };
}
