import { existsSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Table } from '../base/csv';
import { UserError } from '../base/user-error';
import type { Selection } from '../context/selection';
import { yearOf } from '../corpus/dates';
import { readTable } from '../corpus/table';
import type { Method, Scope, SearchResult } from '../features/intertexts/api';
import { print, warn } from './output';
import { folderCommand, knownLanguage, openEngine, wholeNumber, type CommonOptions } from './session';

interface Options extends CommonOptions {
  file?: string;
  id?: string;
  line?: string;
  at?: string;
  text?: string;
  language?: string;
  queries?: string;
  in?: string;
  book?: string;
  scope?: 'others' | 'earlier' | 'same';
  top: number;
  method: Method;
  dimensions?: number;
  candidates?: number;
}

export function addIntertextsCommands(program: Command): void {
  folderCommand(program, 'intertexts', 'find the passages that a passage echoes')
    .option('--file <file>', 'the file that holds the passage')
    .option('--id <id>', 'which of the file’s documents, where it holds several')
    .addOption(new Option('--line <n[-m]>', 'its lines, from 1').conflicts('at'))
    .option('--at <locus>', 'its citation, such as 1.136-143')
    .addOption(new Option('--text <text>', 'words to search for instead').conflicts(['file', 'id', 'line', 'at']))
    .option(
      '--language <name>',
      'the language of --text (default: the corpus’s language that fits it best)',
      knownLanguage,
    )
    .addOption(
      new Option('--queries <tsv>', 'many searches, from a table with the columns file, line and in').conflicts([
        'file',
        'id',
        'line',
        'at',
        'text',
      ]),
    )
    .option('--in <glob>', 'search only these files')
    .option('--book <book>', 'search only this book of the one file that --in names')
    .addOption(
      new Option('--scope <scope>', 'which works to search (default: others)')
        .choices(['others', 'earlier', 'same'])
        .conflicts('in'),
    )
    .option('--top <n>', 'how many results', wholeNumber(1), 50)
    .addOption(
      new Option('--method <method>', 'how to rank')
        .choices(['fused', 'words', 'meaning', 'lsi', 'bow'])
        .default('fused'),
    )
    .option('--dimensions <n>', 'for lsi (default: 15)', wholeNumber(1))
    .option('--candidates <n>', 'how many passages get a close look (default: 1000)', wholeNumber(1))
    .action(async (folder: string, options: Options, command: Command) => {
      const { top, method, dimensions, candidates } = options;
      const searches = options.queries
        ? await searchesIn(folder, options.queries, options)
        : [searchOf(folder, options, (message) => command.error(`error: ${message}`))];
      const ask = openEngine(folder, options);
      const warned = new Set<string>();
      const table: Table = { columns: COLUMNS, rows: [] };
      for (const search of searches) {
        const result = await ask('findIntertexts', { ...search, top, method, dimensions, candidates, wait: true });
        const provenance = await ask('provenance', { settings: { method, dimensions, scope: search.scope } });
        for (const note of result.notes) if (!warned.has(note) && warned.add(note)) warn(note);
        if (options.csv) table.rows.push(...rowsOf(result));
        else print(options, { json: { ...result, provenance }, table: () => table, readable: () => readable(result) });
      }
      if (options.csv) print(options, { json: null, table: () => table });
    });
}

/** A file as the corpus names it, from that name or from any path that leads into the folder. */
export function corpusPath(folder: string, path: string): string {
  const inFolder = relative(resolve(folder), resolve(path));
  const leadsIn = !existsSync(join(folder, path)) && existsSync(path) && !inFolder.startsWith('..');
  return posix.normalize((leadsIn ? inFolder : path).replaceAll('\\', '/'));
}

function searchOf(
  folder: string,
  options: Partial<Options>,
  refuse: (message: string) => never,
): { selection: Selection; scope: Scope } {
  const { id, line, at, text, language, book } = options;
  if (book && !options.in) refuse('--book needs --in to name the work');
  const pattern = options.in?.replace(/^\.\//, '');
  const scope: Scope = !pattern
    ? { kind: options.scope ?? 'others' }
    : book
      ? { kind: 'chosen', documents: [{ id: pattern, book }] }
      : { kind: 'glob', pattern };
  if (text !== undefined) return { selection: { text, language }, scope };
  if (!options.file || !(line ?? at)) refuse('give --file with --line or --at, or --text, or --queries');
  const file = corpusPath(folder, options.file);
  if (at) return { selection: { file, id, locus: at }, scope };
  const [, first, last = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(line!) ?? [];
  if (!(Number(first) >= 1 && Number(last) >= Number(first)))
    refuse(`“${line}” is not a line such as 12 or a range such as 12-15`);
  const range = {
    start: { line: Number(first) - 1, character: 0 },
    end: { line: Number(last) - 1, character: Number.MAX_SAFE_INTEGER },
  };
  return { selection: { file, id, range }, scope };
}

async function searchesIn(folder: string, path: string, options: Options) {
  const { rows, faults, cell } = await readTable(
    path,
    { file: ['file'], id: ['id'], line: ['line', 'lines'], in: ['in'] },
    ['file', 'line'],
  );
  const refusal = (line: number, message: string) => new UserError(`${path}, line ${line}: ${message}`);
  if (faults.length) throw refusal(faults[0].line, faults[0].message);
  return rows.map((row) => {
    const [file, line] = [cell(row, 'file'), cell(row, 'line')];
    return searchOf(
      folder,
      { scope: options.scope, file, id: cell(row, 'id') || undefined, line, in: cell(row, 'in') || options.in },
      (message) => {
        throw refusal(row.line, `${file && line ? message : 'each row needs a file and a line'}.`);
      },
    );
  });
}

const COLUMNS = [
  'target',
  'rank',
  'citation',
  'authors',
  'year',
  'chronology',
  'file',
  'line',
  'score',
  'kind',
  'strength',
  'evidence',
  'text',
];

const rowsOf = ({ target, results }: SearchResult) =>
  results.map(({ citation, authors, date, chronology, file, line, score, evidence, text }, index) => [
    target.citation,
    index + 1,
    citation,
    authors.join('; '),
    yearOf({ date }),
    chronology,
    file,
    line,
    score,
    evidence.kind,
    evidence.strength,
    evidence.summary,
    text,
  ]);

export const indented = (text: string): string => text.replace(/^|\s*[\r\n]\s*/g, '\n    ');

function readable({ target, results }: SearchResult): string {
  const entries = results.map(({ citation, authors, chronology, text, evidence }, index) => {
    const about = [authors.join('; '), chronology, evidence.kind, evidence.strength].filter(Boolean).join(' · ');
    return `${index + 1}. ${citation} · ${about}${indented(text)}\n    → ${evidence.summary}`;
  });
  return [`${target.citation}${indented(target.text)}`, ...entries, ''].join('\n\n').trimEnd();
}
