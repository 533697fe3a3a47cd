import { Option, type Command } from 'commander';
import type { Method } from '../features/intertexts/api';
import { corpusPath, indented } from './intertexts';
import { print, warn } from './output';
import { folderCommand, openEngine, wholeNumber, type CommonOptions } from './session';

interface Options extends CommonOptions {
  target: string;
  source: string;
  top: number;
  method: Method;
}

const citationsOf = (places: { citation: string }[]) => places.map(({ citation }) => citation).join('; ');

export function addCompareCommand(program: Command): void {
  folderCommand(program, 'compare', 'rank the parallels between two works')
    .requiredOption('--target <file>', 'the work that alludes: its file or id, or a folder or pattern')
    .requiredOption('--source <file>', 'the work alluded to')
    .option('--top <n>', 'how many parallels', wholeNumber(1), 500)
    .addOption(new Option('--method <method>', 'how to rank').choices(['fused', 'words', 'meaning']).default('fused'))
    .action(async (folder: string, options: Options) => {
      const { target, source, top, method } = options;
      const { parallels, notes, provenance } = await openEngine(folder, options)('mappedComparison', {
        target: corpusPath(folder, target),
        source: corpusPath(folder, source),
        top,
        method,
      });
      notes.forEach(warn);
      print(options, {
        json: { parallels, notes, provenance },
        table: () => ({
          columns: ['rank', 'target', 'source', 'score', 'kind', 'evidence', 'target text', 'source text', 'also'],
          rows: parallels.map(({ target, source, also, score, evidence }, index) => [
            index + 1,
            target.citation,
            source.citation,
            score,
            evidence.kind,
            evidence.summary,
            target.text,
            source.text,
            citationsOf(also),
          ]),
        }),
        readable: () =>
          parallels
            .map(
              ({ target, source, also, evidence }, index) =>
                `${index + 1}. ${target.citation}${indented(target.text)}\n  ${source.citation}${also.length ? ` (also ${citationsOf(also)})` : ''}${indented(source.text)}\n    → ${evidence.kind}: ${evidence.summary}`,
            )
            .join('\n\n'),
      });
    });
}
