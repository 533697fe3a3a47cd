import { InvalidArgumentError, Option, type Command } from 'commander';
import { SHORTEST_WINDOW } from '../../features/style/api';
import type { Range } from '../../store/place';
import { inColumns, print } from '../output';
import { folderCommand, openEngine, wholeNumber, type CommonOptions } from '../session';

interface Options extends CommonOptions {
  file: string;
  id?: string;
  line?: Range;
  at?: string;
  window?: number;
}

function lines(text: string): Range {
  const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?$/.exec(text) ?? [];
  if (!(Number(last) >= Number(first))) throw new InvalidArgumentError('Give lines as 12 or 12-480.');
  return { start: { line: Number(first) - 1, character: 0 }, end: { line: Number(last), character: 0 } };
}

export function addSoundsLikeCommands(program: Command): void {
  const onFile = (name: string, description: string) =>
    folderCommand(program, name, description)
      .requiredOption('--file <file>', 'a text of the folder')
      .option('--id <id>', 'which document, where the file holds several');

  onFile('sounds-like', 'find the authors whom a text or passage resembles')
    .option('--line <n-m>', 'only these lines', lines)
    .addOption(new Option('--at <locus>', 'only this passage, such as 2.1-300').conflicts('line'))
    .action(async (folder: string, options: Options) => {
      const { file, id, line, at } = options;
      const part = line ? { range: line } : at ? { locus: at } : {};
      const report = await openEngine(folder, options)('soundsLike', { file, id, ...part });
      const table = () => ({
        columns: ['author', 'score', 'works'],
        rows: report.authors.map(({ name, score, works }) => [name, score, works]),
      });
      print(options, {
        json: report,
        table,
        readable: () => `${report.finding} ${report.record}\n\n${inColumns(table())}`,
      });
    });

  onFile('rolling-style', 'find where the style of a text changes')
    .option('--window <words>', 'the length of the stretches compared', wholeNumber(SHORTEST_WINDOW))
    .action(async (folder: string, options: Options) => {
      const { file, id, window } = options;
      const report = await openEngine(folder, options)('rollingStyle', { file, id, window });
      const table = () => ({
        columns: ['word', 'line', 'change', 'break'],
        rows: report.changes.map(({ token, place, change }) => [
          token + 1,
          place.line,
          change,
          report.breaks.some((each) => each.token === token),
        ]),
      });
      print(options, { json: report, table, readable: () => report.finding });
    });
}
