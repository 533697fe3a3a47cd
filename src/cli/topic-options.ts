import { InvalidArgumentError, Option, type Command } from 'commander';
import type { SettingValues } from '../context/settings';
import { MOST_TOPICS } from '../features/trends/api';
import { warn } from './output';
import { wholeNumber } from './session';

export interface TopicCommandOptions {
  topics?: number;
  iterations?: number;
  ignore?: string[];
  ownModel?: boolean;
  retrain?: boolean;
  keepModel?: boolean;
}

function topicCount(text: string): number {
  const count = wholeNumber(2)(text);
  if (count > MOST_TOPICS) throw new InvalidArgumentError(`Give ${MOST_TOPICS} at most.`);
  return count;
}

export const withTopicOptions = (command: Command): Command =>
  command
    .option('--topics <k>', 'how many topics to learn (default: by the size of the corpus)', topicCount)
    .option('--iterations <n>', 'how many times the sampler goes through the texts', wholeNumber(1))
    .option('--ignore <words>', 'words to keep out of topics, parted by commas', (words) => words.split(','))
    .option('--own-model', 'learn topics from the works that --where lets through, not from all')
    .option('--retrain', 'learn the topics again if the texts have changed; the editor then has these too')
    .addOption(new Option('--keep-model', 'keep the topics, whatever the folder’s settings say').conflicts('retrain'));

/** The editor and the command line share one model, so neither replaces it unasked. */
export const topicSettings = (options: TopicCommandOptions): SettingValues => ({
  'lectio.topics.retrain': options.retrain ? 'always' : options.keepModel ? 'whenAsked' : undefined,
  'lectio.topics.count': options.topics,
  'lectio.topics.ignoredWords': options.ignore,
  'lectio.topics.ownModel': options.ownModel,
});

export function warnIfStale(stale: boolean): void {
  if (stale) warn('The texts have changed since these topics were learnt. Give --retrain to learn them again.');
}
