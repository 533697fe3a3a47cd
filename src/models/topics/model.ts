import type { Call } from '../../context/call';
import { readUserFile } from '../../corpus/user-file';
import type { Span } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import { keptMixtures } from './kept-mixtures';
import { weightsOfTopic } from './labels';
import type { Learnt } from './learn';
import { earlierNames, namesOfTopics, TOPIC_NAMES, type EarlierName } from './names';
import { TopicReader, type Mixtures } from './reader';
import { keptOrLearnt, type TopicOptions } from './training';
import type { TopicWorker } from './worker';

export interface Topic {
  /** From 0, the largest first. */
  id: number;
  /** The most distinctive first. */
  words: string[];
  phrases: string[];
  /** The words and phrases that tell it best. */
  terms: string[];
  /** The scholar's. */
  name: string | null;
  /** Its name, or else its terms. */
  label: string;
  coherence: number;
}

export interface TopicModel extends Pick<Learnt, 'id' | 'vocabulary' | 'sample' | 'logLikelihoodPerToken'> {
  language: string;
  topicCount: number;
  /** Whether a word of the vocabulary stands for all forms of its lemma. */
  countsLemmas: boolean;
  /** The texts have changed since it was learnt. */
  stale: boolean;
  topics: Topic[];
  earlierNames: EarlierName[];
  /** For a report's provenance. */
  settings: Record<string, unknown>;
  /** p(word | topic), by index in the vocabulary. */
  wordWeights(topic: number): Float32Array;
  /** p(word | topic) for each topic; null for a form that the model leaves out. */
  weightsOfForm: (form: number) => Float32Array | null;
  mixtures(documents: IndexedDocument[]): Promise<Mixtures[]>;
  infer(document: IndexedDocument, tokens: Span): { shares: Float32Array; counted: number };
}

/** The one topic model that all reports share, learnt if need be. */
export async function topicModel(call: Call, options: TopicOptions = {}): Promise<TopicModel> {
  const { learnt, stale, name, recipe } = await keptOrLearnt(call, options);
  const { id, vocabulary, sample, logLikelihoodPerToken } = learnt;
  const { language } = recipe;
  const topicCount = learnt.topics.length;
  const lexicon = (await call.corpus()).lexicon(language);
  const reader = new TopicReader(learnt, lexicon, call.workspace.threads<TopicWorker>('topics'));
  const { names } = await readUserFile(call.workspace.roots[0], TOPIC_NAMES);
  const given = namesOfTopics(names, learnt, language);
  return {
    id,
    language,
    topicCount,
    countsLemmas: learnt.stems !== null,
    stale,
    vocabulary,
    sample,
    logLikelihoodPerToken,
    topics: learnt.topics.map((topic, id) => ({
      id,
      ...topic,
      name: given[id],
      label: given[id] ?? topic.terms.join(', '),
    })),
    earlierNames: earlierNames(names, learnt, language),
    settings: { ...recipe, topics: topicCount, model: id, stale },
    wordWeights: (topic) => weightsOfTopic(learnt, topic),
    weightsOfForm: (form) => reader.weightsOfForm(form),
    mixtures: (documents) => keptMixtures(call, { name, id, language }, reader, documents),
    infer: (document, tokens) => reader.infer(document, tokens),
  };
}
