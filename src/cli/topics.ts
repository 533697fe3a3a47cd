import { Option, type Command } from 'commander';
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
    .addOption(
      new Option('--export-tokens <file>', 'write the training chunks as `mallet import-file` reads them').conflicts(
        'keepModel',
      ),
    )
    .action(async (folder: string, options: Options) => {
      const ask = openEngine(folder, options, topicSettings(options));
      const { language, iterations, exportTokens } = options;
      if (exportTokens) await saveWhole(exportTokens, await ask('topicTokens', { language }));
      const report = await ask('topics', { language, iterations });
      warnIfStale(report.stale);
      for (const { name, works } of report.leftOut) warn(`Left out: ${works} in ${name}. Use --language for them.`);
      print(options, {
        json: report,
        table: () => ({
          columns: ['id', 'name', 'coherence', 'words'],
          rows: report.topics.map(({ id, name, coherence, words }) => [
            id,
            name,
            coherence,
            words.slice(0, options.csv ? undefined : 10).join(' '),
          ]),
        }),
      });
    });
}
