import * as z from 'zod';
import type { UserFile } from '../../corpus/user-file';
import { profileOf } from '../../language/languages';
import { foldSpelling } from '../../language/vocabulary';
import type { Learnt } from './learn';

const topicName = z.looseObject({
  name: z.string(),
  language: z.string(),
  /** The model whose topic was named. */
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

/** A name that was given to a topic of another model, and that no topic of this one has taken over. */
export interface EarlierName {
  name: string;
  words: string[];
  /** The topic that is most like it now, if any is. */
  closest: number | null;
}

/** How much of their top words must agree for two topics to be alike, and to be the same. */
const [ALIKE, SAME] = [0.2, 0.4];

/** From 0 to 1; a word counts by the lower of its two places. */
function likeness(a: string[], b: string[]): number {
  const worth = (place: number) => 1 / (place + 3);
  const shared = a.reduce(
    (sum, word, place) => sum + (b.includes(word) ? worth(Math.max(place, b.indexOf(word))) : 0),
    0,
  );
  return shared / (a.reduce((sum, _, place) => sum + worth(place), 0) || 1);
}

/**
 * Names a topic that is now shown as `was`, or with an empty name takes its name away. Entries from which it would
 * inherit its old name again go too.
 */
export function withName(names: TopicName[], entry: TopicName, was: string): TopicName[] {
  const name = entry.name.replace(/\s+/g, ' ').trim();
  const isSame = ({ model, topic }: TopicName) => model === entry.model && topic === entry.topic;
  const isSource = (each: TopicName) =>
    each.name === was && each.language === entry.language && each.model !== entry.model;
  const others = names.filter((each) => !isSame(each) && !isSource(each));
  return name ? [...others, { ...names.find(isSame), ...entry, name }] : others;
}

/** The names that no topic has, each with the topic that is most like the one it was given to; the likest first. */
function unused(names: TopicName[], inUse: (string | null)[], { topics }: Learnt, language: string) {
  const latest = new Map(names.filter((each) => each.language === language).map(({ name, words }) => [name, words]));
  const fold = (words: string[]) => words.map((word) => foldSpelling(word, profileOf(language)));
  return [...latest]
    .filter(([name]) => !inUse.includes(name))
    .map(([name, words]) => {
      const likenesses = topics.map((topic) => likeness(fold(words), fold(topic.words)));
      const best = Math.max(...likenesses);
      return { name, words, topic: likenesses.indexOf(best), likeness: best };
    })
    .sort((a, b) => b.likeness - a.likeness);
}

/** A topic has the name that it was given, or else that of an earlier model's topic that it clearly continues. */
export function namesOfTopics(names: TopicName[], model: Learnt, language: string): (string | null)[] {
  const given = model.topics.map(
    (_, topic) => names.findLast((each) => each.model === model.id && each.topic === topic)?.name ?? null,
  );
  for (const { name, topic, likeness } of unused(names, given, model, language)) {
    if (likeness >= SAME) given[topic] ??= name;
  }
  return given;
}

export const earlierNames = (names: TopicName[], model: Learnt, language: string): EarlierName[] =>
  unused(names, namesOfTopics(names, model, language), model, language).map(({ name, words, topic, likeness }) => ({
    name,
    words,
    closest: likeness >= ALIKE ? topic : null,
  }));
