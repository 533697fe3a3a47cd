import { z } from 'zod';
import type { UserFile } from '../../corpus/user-file';
import type { Learnt } from './learn';

const topicName = z.looseObject({
  name: z.string(),
  language: z.string(),
  /** A name holds for one topic of one model, and for no other until the scholar says so. */
  model: z.string(),
  topic: z.number().int(),
  /** What the topic was, so that the name still means something when its model is gone. */
  words: z.array(z.string()),
});

export type TopicName = z.infer<typeof topicName>;

export const TOPIC_NAMES: UserFile<{ names: TopicName[] }> = {
  name: 'topic-names.json',
  version: 1,
  schema: z.looseObject({ names: z.array(topicName) }),
  empty: { names: [] },
};

/** A name that was given to a topic of another model. */
export interface EarlierName {
  name: string;
  words: string[];
  /** The topic that is most like it now, if any is. */
  closest: number | null;
}

/** Two topics are alike if this much of their top words agree. */
const ALIKE = 0.3;

/** From 0 to 1; a word counts by the lower of its two places. */
function likeness(a: string[], b: string[]): number {
  const worth = (place: number) => 1 / (place + 3);
  const shared = a.reduce(
    (sum, word, place) => sum + (b.includes(word) ? worth(Math.max(place, b.indexOf(word))) : 0),
    0,
  );
  return shared / (a.reduce((sum, _, place) => sum + worth(place), 0) || 1);
}

/** Names one topic of one model, or with an empty name takes its name away. No other entry is touched. */
export function withName(names: TopicName[], entry: TopicName): TopicName[] {
  const name = entry.name.replace(/\s+/g, ' ').trim();
  const isSame = ({ model, topic }: TopicName) => model === entry.model && topic === entry.topic;
  const others = names.filter((each) => !isSame(each));
  return name ? [...others, { ...names.find(isSame), ...entry, name }] : others;
}

export const namesOfTopics = (names: TopicName[], { id, topics }: Learnt): (string | null)[] =>
  topics.map((_, topic) => names.findLast((each) => each.model === id && each.topic === topic)?.name ?? null);

export function earlierNames(names: TopicName[], model: Learnt, language: string): EarlierName[] {
  const inUse = new Set(namesOfTopics(names, model));
  const latest = new Map(names.filter((each) => each.language === language).map(({ name, words }) => [name, words]));
  return [...latest]
    .filter(([name]) => !inUse.has(name))
    .map(([name, words]) => {
      const likenesses = model.topics.map((topic) => likeness(words, topic.words));
      const best = Math.max(...likenesses);
      return { name, words, closest: best >= ALIKE ? likenesses.indexOf(best) : null };
    });
}
