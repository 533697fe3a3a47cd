import { digest } from '../../base/digest';
import type { Job, Threads } from '../../base/job';
import { UserError } from '../../base/user-error';
import { topIndices } from '../../numeric/arrays';
import { coherences } from './coherence';
import { train, type Fit } from './train';
import type { TrainingSet } from './training-set';
import type { TopicWorker } from './worker';

/** A model as the index keeps it. */
export interface Learnt extends Fit {
  /** Of its content: the same texts and settings give the same id. */
  id: string;
  vocabulary: string[];
  topics: { words: string[]; coherence: number }[];
  iterations: number;
  sample: { tokens: number; chunks: number; works: number; namesLeftOut: string[] };
}

export const MOST_TOPICS = 500;
const TOP_WORDS = 20;
const WORDS_FOR_COHERENCE = 10;

/** 10 topics for 20,000 words that count, 40 for 350,000, 85 for a full sample. */
const defaultTopicCount = (tokens: number): number =>
  tokens < 1500 ? 3 : Math.min(100, 5 * Math.max(1, Math.round(Math.sqrt(tokens) / 75)));

export function weightsOfTopic({ weights, alpha }: Fit, topic: number): Float32Array {
  const column = new Float32Array(weights.length / alpha.length);
  for (let word = 0; word < column.length; word++) column[word] = weights[word * alpha.length + topic];
  return column;
}

/** A `topicCount` of 0 is the default for the sample's size. */
export async function learn(
  set: TrainingSet,
  { topicCount, iterations, seed }: { topicCount: number; iterations: number; seed: number },
  threads: Threads<TopicWorker>,
  job: Job,
): Promise<Learnt> {
  const { words, bounds, vocabulary, works, namesLeftOut } = set;
  topicCount ||= defaultTopicCount(words.length);
  if (topicCount > words.length) {
    throw new UserError(
      `These texts have only ${words.length} words that count, too few for ${topicCount} topics. Ask for fewer.`,
    );
  }
  const fit = await train(set, { wordCount: vocabulary.length, topicCount, iterations, seed }, threads, job);
  const tops = Array.from(fit.alpha, (_, topic) => {
    const weights = weightsOfTopic(fit, topic);
    // A word with the least weight has only its prior: the topic never held it.
    const held = topIndices(
      weights,
      TOP_WORDS,
      weights.reduce((least, weight) => Math.min(least, weight)),
    );
    return held.length ? held : topIndices(weights, TOP_WORDS);
  });
  const coherence = coherences(
    set,
    vocabulary.length,
    tops.map((top) => top.slice(0, WORDS_FOR_COHERENCE)),
  );
  return {
    ...fit,
    id: digest(digest(new Uint8Array(fit.weights.buffer)) + vocabulary.join()),
    vocabulary,
    topics: tops.map((top, topic) => ({ words: top.map((word) => vocabulary[word]), coherence: coherence[topic] })),
    iterations,
    sample: { tokens: words.length, chunks: bounds.length - 1, works, namesLeftOut },
  };
}
