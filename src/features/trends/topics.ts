import { assertUnchanged } from '../../base/change-file';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { updateUserFile } from '../../corpus/user-file';
import { topicModel } from '../../models/topics/model';
import { TOPIC_NAMES, withName } from '../../models/topics/names';
import { topicTrainingSet, type TopicOptions } from '../../models/topics/training';
import { malletLines } from '../../models/topics/training-set';
import { shownModel, type ShownModel } from './timeline';

export const topicsMethods = {
  async topics(call: Call, options: TopicOptions) {
    const { id, language, stale, sample, logLikelihoodPerToken, topics, earlierNames, settings } = await topicModel(
      call,
      options,
    );
    const { leftOut } = await call.worksInOneLanguage(language);
    const provenance = await call.provenance(settings);
    return { model: id, language, stale, ...sample, logLikelihoodPerToken, topics, earlierNames, leftOut, provenance };
  },

  async topicTokens(call: Call, { language }: { language?: string }) {
    return malletLines(await topicTrainingSet(call, language));
  },

  /** An empty name takes the topic's name away. `was` is the name that the scholar saw. */
  async nameTopic(call: Call, options: ShownModel & { topic: number; name: string; was?: string }) {
    const { id: model, language, topics } = await shownModel(call, options);
    const topic = topics.find(({ id }) => id === options.topic);
    if (!topic) throw new UserError(`There is no topic ${options.topic}.`);
    const entry = { name: options.name, language, model, topic: topic.id, words: topic.words };
    await updateUserFile(call.workspace.roots[0], TOPIC_NAMES, (file) => {
      const now = file.names.findLast((each) => each.model === model && each.topic === topic.id);
      const shown = now?.name ?? (file.names.some(({ name }) => name === topic.name) ? topic.name! : '');
      assertUnchanged('This topic’s name', shown, [options.was ?? '', options.name]);
      return { ...file, names: withName(file.names, entry, shown) };
    });
  },
};
