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

export function addCompareCommand(program: Command): void {
  folderCommand(program, 'compare', 'rank the parallels between two works')
    .requiredOption('--target <file>', 'the work that alludes: its file or id')
    .requiredOption('--source <file>', 'the work alluded to')
    .option('--top <n>', 'how many parallels', wholeNumber(1), 500)
    .addOption(new Option('--method <method>', 'how to rank').choices(['fused', 'words', 'meaning']).default('fused'))
    .action(async (folder: string, options: Options) => {
      const { target, source, top, method } = options;
      const ask = openEngine(folder, options);
      const { parallels, notes } = await ask('compareWorks', {
        target: corpusPath(folder, target),
        source: corpusPath(folder, source),
        top,
        method,
      });
      notes.forEach(warn);
      print(options, {
        json: { parallels, notes, provenance: await ask('provenance', { settings: { method } }) },
        table: () => ({
          columns: ['rank', 'target', 'source', 'score', 'kind', 'evidence', 'target text', 'source text'],
          rows: parallels.map(({ target, source, score, evidence }, index) => [
            index + 1,
            target.citation,
            source.citation,
            score,
            evidence.kind,
            evidence.summary,
            target.text,
            source.text,
          ]),
        }),
        readable: () =>
          parallels
            .map(
              ({ target, source, evidence }, index) =>
                `${index + 1}. ${target.citation}${indented(target.text)}\n  ${source.citation}${indented(source.text)}\n    → ${evidence.kind}: ${evidence.summary}`,
            )
            .join('\n\n'),
      });
    });
}
