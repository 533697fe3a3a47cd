import type { Command } from 'commander';
import { saveWhole } from '../base/save';
import { print, warn } from './output';
import { folderCommand, knownLanguage, openEngine, type CommonOptions } from './session';
import { topicSettings, warnIfStale, withTopicOptions, type TopicCommandOptions } from './topic-options';

interface Options extends CommonOptions, TopicCommandOptions {
  language?: string;
  exportTokens?: string;
}

export function addTopicsCommand(program: Command): void {
  withTopicOptions(folderCommand(program, 'topics', 'learn the topics of a folder'))
    .option('--language <name>', 'the language to work in (default: the one with most words)', knownLanguage)
    .option('--export-tokens <file>', 'write the training chunks as `mallet import-file` reads them')
    .action(async (folder: string, options: Options) => {
      const ask = openEngine(folder, options, topicSettings(options));
      const { language, iterations, exportTokens } = options;
      if (exportTokens) await saveWhole(exportTokens, await ask('topicTokens', { language }));
      const report = await ask('topics', { language, iterations });
      warnIfStale(report.stale);
      if (exportTokens && report.stale) warn('The chunks are those of the texts as they are now.');
      for (const { name, works } of report.leftOut) warn(`Left out: ${works} in ${name}. Use --language for them.`);
      print(options, {
        json: report,
        table: () => ({
          columns: ['id', 'name', 'coherence', 'words', 'phrases'],
          rows: report.topics.map(({ id, name, coherence, words, phrases }) => [
            id,
            name,
            coherence,
            words.slice(0, options.csv ? undefined : 10).join(' '),
            phrases.slice(0, options.csv ? undefined : 3).join(', '),
          ]),
        }),
      });
    });
}
