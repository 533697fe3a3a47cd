import { malletLines } from '../../topics/training-set';
import type { Call } from '../call';
import { topicModel } from '../topic-model';
import { topicTrainingSet, type TopicOptions } from '../topic-training';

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
};
