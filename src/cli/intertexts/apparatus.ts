import { writeFile } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { messageOf, UserError } from '../../base/user-error';
import type { ApparatusLine } from '../../features/intertexts/api';
import { asJson, warn, withoutControls } from '../output';
import { openEngine, wholeNumber } from '../session';
import { passageCommand, searchOf, type PassageOptions } from './passage';
import { HEADINGS, indented, readableResult } from './results';

interface Options extends PassageOptions {
  top: number;
  markdown?: boolean;
  tei?: boolean;
  docx?: string;
  accepted?: boolean;
}

const KINDS = ['sources', 'sameWork', 'reception', 'unordered'] as const;

export function addApparatusCommand(program: Command): void {
  passageCommand(program, 'apparatus', 'list the best parallels of each line or sentence of a passage')
    .option('--top <n>', 'how many of each kind for a line', wholeNumber(1), 3)
    .addOption(new Option('--markdown', 'print Markdown').conflicts(['json', 'csv', 'tei', 'docx']))
    .addOption(new Option('--tei', 'print TEI').conflicts(['json', 'csv', 'docx']))
    .addOption(new Option('--docx <file>', 'write a new Word file').conflicts(['json', 'csv']))
    .option('--accepted', 'in those formats and CSV, only the parallels that the notebook accepts')
    .action(async (folder: string, options: Options, command: Command) => {
      const search = searchOf(folder, options, (message) => command.error(`error: ${message}`));
      const { top } = options;
      const ask = openEngine(folder, options);
      const apparatus = await ask('apparatus', { ...search, top });
      apparatus.notes.forEach(warn);
      const { target, lines } = apparatus;
      const format = (['csv', 'markdown', 'tei', 'docx'] as const).find((each) => options[each]);
      if (!format) {
        const json = { ...apparatus, provenance: await ask('provenance', { settings: { scope: search.scope, top } }) };
        return console.log(options.json ? asJson(json) : withoutControls(lines.map(readable).join('\n\n')));
      }
      const text = await ask('exportApparatus', { target, lines, format, acceptedOnly: options.accepted });
      if (!options.docx) return void process.stdout.write(text);
      await writeFile(options.docx, text, { encoding: 'base64', flag: 'wx' }).catch((error) => {
        throw new UserError(`${options.docx} could not be written as a new file. ${messageOf(error)}`);
      });
    });
}

function readable(line: ApparatusLine): string {
  const entries = KINDS.flatMap((kind) => line[kind].map((result) => `  ${HEADINGS[kind]}: ${readableResult(result)}`));
  return [line.target.citation + indented(line.target.text), ...entries].join('\n');
}
