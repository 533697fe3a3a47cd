import { existsSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Selection } from '../../context/selection';
import type { Scope } from '../../features/intertexts/api';
import { folderCommand, type CommonOptions } from '../session';

export interface PassageOptions extends CommonOptions {
  file?: string;
  id?: string;
  line?: string;
  at?: string;
  text?: string;
  language?: string;
  in?: string;
  book?: string;
  scope?: 'all' | 'others' | 'earlier' | 'same';
}

/** A command with the options that name a passage, and where to search for it. */
export const passageCommand = (program: Command, name: string, description: string): Command =>
  folderCommand(program, name, description)
    .option('--file <file>', 'the file that holds the passage')
    .option('--id <id>', 'which of the file’s documents, where it holds several')
    .addOption(new Option('--line <n[-m]>', 'its lines, from 1').conflicts('at'))
    .option('--at <locus>', 'its citation, such as 1.136-143')
    .option('--in <glob>', 'search only these files')
    .option('--book <book>', 'search only this book of the one file that --in names')
    .addOption(
      new Option('--scope <scope>', 'which works to search (default: all)')
        .choices(['all', 'others', 'earlier', 'same'])
        .conflicts('in'),
    );

/** A file as the corpus names it, from that name or from any path that leads into the folder. */
export function corpusPath(folder: string, path: string): string {
  const inFolder = relative(resolve(folder), resolve(path));
  const leadsIn = !existsSync(join(folder, path)) && existsSync(path) && !inFolder.startsWith('..');
  return posix.normalize((leadsIn ? inFolder : path).replaceAll('\\', '/'));
}

export function searchOf(
  folder: string,
  options: PassageOptions,
  refuse: (message: string) => never,
): { selection: Selection; scope?: Scope } {
  const { id, line, at, text, language, book } = options;
  if (book && !options.in) refuse('--book needs --in to name the work');
  const pattern = options.in?.replace(/^\.\//, '');
  const scope: Scope | undefined = !pattern
    ? options.scope && { kind: options.scope }
    : book
      ? { kind: 'chosen', documents: [{ id: pattern, book }] }
      : { kind: 'glob', pattern };
  if (text !== undefined) return { selection: { text, language }, scope };
  if (!options.file || !(line ?? at)) refuse('give --file with --line or --at');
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
