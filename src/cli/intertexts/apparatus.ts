import type { Command } from 'commander';
import type { ApparatusLine } from '../../features/intertexts/api';
import { print, warn } from '../output';
import { openEngine, wholeNumber } from '../session';
import { passageCommand, searchOf, type PassageOptions } from './passage';
import { COLUMNS, HEADINGS, indented, readableResult, resultRows } from './results';

const KINDS = ['sources', 'sameWork', 'reception', 'unordered'] as const;

export function addApparatusCommand(program: Command): void {
  passageCommand(program, 'apparatus', 'list the best parallels of each line or sentence of a passage')
    .option('--top <n>', 'how many of each kind for a line', wholeNumber(1), 3)
    .action(async (folder: string, options: PassageOptions & { top: number }, command: Command) => {
      const search = searchOf(folder, options, (message) => command.error(`error: ${message}`));
      const ask = openEngine(folder, options);
      const apparatus = await ask('apparatus', { ...search, top: options.top });
      const provenance = await ask('provenance', { settings: { scope: search.scope, top: options.top } });
      apparatus.notes.forEach(warn);
      const { lines } = apparatus;
      print(options, {
        json: { ...apparatus, provenance },
        table: () => ({
          columns: COLUMNS,
          rows: lines.flatMap((line) => KINDS.flatMap((kind) => resultRows(line.target, line[kind]))),
        }),
        readable: () => lines.map(readable).join('\n\n'),
      });
    });
}

function readable(line: ApparatusLine): string {
  const entries = KINDS.flatMap((kind) => line[kind].map((result) => `  ${HEADINGS[kind]}: ${readableResult(result)}`));
  return [line.target.citation + indented(line.target.text), ...entries].join('\n');
}
