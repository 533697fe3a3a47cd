import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { REPRESENTATIONS, type RepresentationName } from '../../features/precocity/api';
import { print, warn } from '../output';
import { folderCommand, knownLanguage, openEngine, wholeNumber, type CommonOptions } from '../session';
import { topicSettings, warnIfStale, withTopicOptions, type TopicCommandOptions } from '../topic-options';
import { comparisonOutput, profileOutput, reportOutput, sentencesOutput } from './output';

interface PrecocityOptions extends CommonOptions, TopicCommandOptions {
  representation?: RepresentationName;
  window?: number;
  outcome?: string;
  language?: string;
  allPassages?: boolean;
  nearest?: boolean;
  dropEnds?: string;
  scholarship?: string;
  encoder?: string;
  perplexities?: string;
  published?: boolean;
  work?: string;
  sentences?: string;
  compare?: boolean;
  exportPassages?: string;
}

export function addPrecocityCommands(program: Command): void {
  withTopicOptions(folderCommand(program, 'precocity', 'rank works by how far they are ahead of their time'))
    .addOption(
      new Option('--representation <name>', 'how passages are compared (default: perplexity, by wording)').choices(
        REPRESENTATIONS,
      ),
    )
    .option(
      '--window <years>',
      'how far to look before and after a work (default: 20, or more where authors are few)',
      wholeNumber(1),
    )
    .option('--outcome <column>', 'the metadata column to regress, or "age" (default: citations, else age)')
    .option('--language <name>', 'which language’s texts (default: the one with most words)', knownLanguage)
    .option('--all-passages', 'score a work by all its passages, not by the top quarter')
    .option('--nearest', 'compare a passage only with the nearest 5% of each year')
    .addOption(
      new Option('--drop-ends <when>', 'leave a work’s first and last tenth out of its score').choices([
        'auto',
        'always',
        'never',
      ]),
    )
    .addOption(
      new Option('--scholarship <answer>', 'leave out passages that name a work’s author').choices([
        'auto',
        'yes',
        'no',
      ]),
    )
    .addOption(
      new Option(
        '--encoder <name>',
        'for embeddings: a Hugging Face name (downloaded once), a model’s folder, or a .jsonl file of vectors',
      ).implies({ representation: 'embeddings' }),
    )
    .addOption(
      new Option('--perplexities <file>', 'a .jsonl file of perplexities computed elsewhere')
        .implies({ representation: 'perplexity' })
        .conflicts('encoder'),
    )
    .option('--published', 'score exactly as the published study does')
    .option('--work <id>', 'list one work’s passages, with the phrases that look forward and back')
    .addOption(
      new Option('--sentences <id>', 'score one work’s sentences and words, by perplexity').conflicts([
        'work',
        'compare',
        'representation',
      ]),
    )
    .addOption(
      new Option('--compare', 'compare the three representations, and give R² under each').conflicts([
        'work',
        'outcome',
      ]),
    )
    .option('--export-passages <file>', 'write the passages to a new .jsonl file, to be encoded or scored elsewhere')
    .action(run);
}

async function run(folder: string, options: PrecocityOptions): Promise<void> {
  const { language, iterations, outcome, work } = options;
  const encoder = options.encoder && existsSync(options.encoder) ? resolve(options.encoder) : options.encoder;
  const meansTopics = [options.topics, iterations, options.ignore, options.ownModel, options.nearest].some(Boolean);
  const ask = openEngine(folder, options, {
    ...topicSettings(options),
    'lectio.precocity.representation': options.representation ?? (meansTopics ? 'topics' : undefined),
    'lectio.precocity.published': options.published,
    'lectio.precocity.perplexities': options.perplexities && resolve(options.perplexities),
    'lectio.precocity.window': options.window,
    'lectio.precocity.workScore': options.allPassages && 'all passages',
    'lectio.precocity.nearestOnly': options.nearest,
    'lectio.precocity.dropEnds': options.dropEnds,
    'lectio.precocity.scholarship': options.scholarship,
    'lectio.precocity.encoder': encoder,
  });
  if (options.exportPassages)
    return warn(`Wrote ${await ask('exportPassages', { path: resolve(options.exportPassages), language })} passages.`);
  if (encoder) await ask('fetchEncoder', { name: encoder });
  if (work !== undefined)
    return print(options, profileOutput(await ask('precocityProfile', { id: work, language, iterations })));
  if (options.sentences !== undefined)
    return print(options, sentencesOutput(await ask('precocitySentences', { id: options.sentences, language })));
  if (options.compare) {
    const comparison = await ask('compareRepresentations', { language, iterations });
    for (const { representation, reason } of comparison.missing) warn(`No ${representation}: ${reason}`);
    return print(options, comparisonOutput(comparison));
  }
  const report = await ask('precocityReport', { language, iterations, outcome });
  warnIfStale(report.staleTopics);
  if (options.nearest && !report.nearestOnly) warn('Perplexity has no nearest passages, so --nearest was not used.');
  if (report.windowReason) warn(`The window is ${report.window} years. ${report.windowReason}`);
  for (const { name, works } of report.leftOut) warn(`Left out: ${works} in ${name}. Use --language for those.`);
  if (report.noRegression && report.hasEvidence) warn(report.noRegression);
  print(options, reportOutput(report));
}
