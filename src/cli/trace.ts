import { Option, type Command } from 'commander';
import { counted } from '../base/wording';
import { tableOf, THRESHOLDS, type Quotation, type Threshold } from '../features/quotations/api';
import { corpusPath, indented } from './intertexts';
import { print, warn } from './output';
import { folderCommand, openEngine, type CommonOptions } from './session';

interface Options extends CommonOptions {
  source: string;
  target: string;
  threshold: Threshold;
}

const entryOf = ({ target }: Quotation) =>
  `  ${[...target.authors, target.citation].join(', ')}${indented(target.text)}`;

export function addTraceCommand(program: Command): void {
  folderCommand(program, 'trace', 'find where some works quote others; --where narrows the target')
    .option('--source <glob>', 'the works that are quoted: a file, a folder or a pattern', '**')
    .option('--target <glob>', 'the works that quote them', '**')
    .addOption(
      new Option('--threshold <threshold>', 'where the list ends').choices(Object.keys(THRESHOLDS)).default('normal'),
    )
    .action(async (folder: string, options: Options) => {
      const result = await openEngine(folder, options)('traceQuotations', {
        source: { kind: 'glob', pattern: corpusPath(folder, options.source) },
        target: { kind: 'glob', pattern: corpusPath(folder, options.target), inSubcorpus: true },
        threshold: options.threshold,
      });
      const { quotations, passages, notes } = result;
      notes.forEach(warn);
      if (!quotations.length) warn('No match stands out from chance. For doubtful ones, add --threshold loose.');
      print(options, {
        json: result,
        table: () => tableOf(quotations),
        readable: () =>
          [
            ...passages.map(({ source, works, quotations: numbers }) =>
              [
                `${source.citation}, quoted by ${counted(works, 'work')}`,
                ...numbers.map((at) => entryOf(quotations[at])),
              ].join('\n'),
            ),
            ...quotations
              .filter(({ isFromThirdText }) => isFromThirdText)
              .map((each) => `${each.source.citation}, which ${each.also[0].citation} quotes too\n${entryOf(each)}`),
          ].join('\n\n'),
      });
    });
}
