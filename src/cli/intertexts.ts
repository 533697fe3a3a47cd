import { Option, type Command } from 'commander';
import type { Table } from '../base/csv';
import { UserError } from '../base/user-error';
import { readTable } from '../corpus/table';
import type { Method, SearchResult } from '../features/intertexts/api';
import { print, warn } from './output';
import { addApparatusCommand } from './intertexts/apparatus';
import { passageCommand, searchOf, type PassageOptions } from './intertexts/passage';
import { COLUMNS, HEADINGS, indented, readableResult, resultRows } from './intertexts/results';
import { knownLanguage, openEngine, wholeNumber } from './session';

export { corpusPath } from './intertexts/passage';
export { indented } from './intertexts/results';

interface Options extends PassageOptions {
  queries?: string;
  deeper?: boolean;
  top: number;
  method: Method;
  dimensions?: number;
  candidates?: number;
}

export function addIntertextsCommands(program: Command): void {
  addApparatusCommand(program);
  passageCommand(program, 'intertexts', 'find the passages that a passage echoes, and those that echo it')
    .addOption(new Option('--text <text>', 'words to search for instead').conflicts(['file', 'id', 'line', 'at']))
    .option(
      '--language <name>',
      'the language of --text (default: the corpus’s language that fits it best)',
      knownLanguage,
    )
    .addOption(
      new Option(
        '--queries <tsv>',
        'many searches, from a table with the columns in, and file and line or text',
      ).conflicts(['file', 'id', 'line', 'at', 'text']),
    )
    .option('--top <n>', 'how many results in each group', wholeNumber(1), 50)
    .addOption(
      new Option('--method <method>', 'how to rank')
        .choices(['fused', 'words', 'meaning', 'lsi', 'bow'])
        .default('fused'),
    )
    .option('--dimensions <n>', 'for lsi (default: 15)', wholeNumber(1))
    .option(
      '--candidates <n>',
      'how many passages are reranked (default: follows --top and the kind of search)',
      wholeNumber(1),
    )
    .option('--deeper', 'rerank English scenes with the sentence encoder (default: if it is downloaded)')
    .option('--no-deeper', 'do not')
    .action(async (folder: string, options: Options, command: Command) => {
      const { top, method, dimensions, candidates, deeper } = options;
      const searches = options.queries
        ? await searchesIn(folder, options.queries, options)
        : [searchOf(folder, options, (message) => command.error(`error: ${message}`))];
      const ask = openEngine(folder, options);
      const warned = new Set<string>();
      const table: Table = { columns: COLUMNS, rows: [] };
      for (const search of searches) {
        const result = await ask('findIntertexts', {
          ...search,
          top,
          method,
          dimensions,
          candidates,
          deeper,
          wait: true,
        });
        const provenance = await ask('provenance', { settings: { method, dimensions, scope: search.scope } });
        for (const note of result.notes) if (!warned.has(note) && warned.add(note)) warn(note);
        if (options.csv) table.rows.push(...rowsOf(result));
        else print(options, { json: { ...result, provenance }, table: () => table, readable: () => readable(result) });
      }
      if (options.csv) print(options, { json: null, table: () => table });
    });
}

async function searchesIn(folder: string, path: string, options: Options) {
  const columns = { file: ['file'], id: ['id'], line: ['line', 'lines'], text: ['text'], in: ['in'] };
  const { rows, faults, cell } = await readTable(path, columns, []);
  const refusal = (line: number, message: string) => new UserError(`${path}, line ${line}: ${message}`);
  if (faults.length) throw refusal(faults[0].line, faults[0].message);
  return rows.map((row) => {
    const [file, line] = [cell(row, 'file'), cell(row, 'line')];
    const text = (!file && cell(row, 'text')) || undefined;
    return searchOf(
      folder,
      {
        scope: options.scope,
        language: options.language,
        text,
        file,
        id: cell(row, 'id') || undefined,
        line,
        in: cell(row, 'in') || options.in,
      },
      (message) => {
        throw refusal(row.line, `${file && line ? message : 'each row needs a file and a line, or a text'}.`);
      },
    );
  });
}

const rowsOf = ({ target, results, groups }: SearchResult) =>
  groups.flatMap(({ start, count }) => resultRows(target, results.slice(start, start + count)));

function readable({ target, results, groups }: SearchResult): string {
  const sections = groups.flatMap(({ language, languageName, relation, start, count }) => [
    `${HEADINGS[relation]}${language === groups[0].language ? '' : ` in ${languageName}`} (${count})`,
    ...results.slice(start, start + count).map((result, index) => `${index + 1}. ${readableResult(result)}`),
  ]);
  return [`${target.citation}${indented(target.text)}`, ...sections].join('\n\n');
}
