import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { groupBy } from '../base/group-by';
import { Job, throttled } from '../base/job';
import { UserError } from '../base/user-error';
import { counted } from '../base/wording';
import type { SettingValues } from '../context/settings';
import type { Problem } from '../corpus/model';
import { Engine, type MethodName, type Params, type Result } from '../engine/engine';
import { languageTag } from '../language/languages';
import { warn, type OutputOptions } from './output';

export interface CommonOptions extends OutputOptions {
  index?: string;
  seed?: number;
  where?: string[];
  /** How many of the folder's problems are named on standard error. */
  mostWarnings?: number;
}

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
    return Number(text);
  };

export function knownLanguage(name: string): string {
  const tag = name === 'und' ? name : languageTag(name);
  if (!tag) throw new InvalidArgumentError('Give a language by its name or its code, such as Latin or la.');
  return tag;
}

export function withOutputOptions(command: Command): Command {
  return command
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print a table as CSV').conflicts('json'));
}

/** A command that works on a folder of texts, with the options that all of them share. */
export function folderCommand(program: Command, name: string, description: string): Command {
  return withOutputOptions(program.command(name).description(description).argument('<folder>', 'the folder of texts'))
    .option('--index <dir>', 'where the index is kept (default: your cache folder)')
    .option('--seed <n>', 'the seed of everything random', wholeNumber(0))
    .option(
      '--where <condition>',
      'only works that meet a condition such as "year<1900"; may be repeated',
      (one, all: string[] = []) => [...all, one],
    );
}

export type Ask = <Name extends MethodName>(name: Name, params: Params<Name>) => Promise<Result<Name>>;

/** Opens the engine on a folder, with the folder's own settings under those of the command line. */
export function openEngine(folder: string, options: CommonOptions, overrides: SettingValues = {}): Ask {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`${folder} is not a folder.`);
  const given = Object.entries({ 'lectio.seed': options.seed, 'lectio.subcorpus': options.where, ...overrides });
  const engine = new Engine({
    roots: [resolve(folder)],
    settings: { ...folderSettings(folder), ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) },
    distFolder: __dirname,
    indexFolder: options.index && resolve(options.index),
  });
  const onProgress = progressPrinter();
  const ask: Ask = (name, params) => engine.call(name, params, new Job(undefined, onProgress));
  const { mostWarnings = 20 } = options;
  let warned: Promise<void> | undefined;
  const warnOnce = () =>
    (warned ??= ask('problems', {}).then(async (problems) => {
      const notice = await ask('renameNotice', {});
      if (notice) warn(notice.message);
      warnOf(problems, mostWarnings);
    }));
  return (name, params) => (name === 'indexFolder' ? ask(name, params) : warnOnce().then(() => ask(name, params)));
}

/** A result that rests on less than the whole folder must say so. The JSON of `index` has every line. */
function warnOf(problems: Problem[], most: number): void {
  const kinds = [...groupBy(problems, ({ file, message }) => `${file}\n${message}`).values()];
  for (const [{ file, line, message }, ...alike] of kinds.slice(0, most)) {
    const others = alike.length ? ` The same holds for ${counted(alike.length, 'more line')}.` : '';
    warn(`${file}${line ? `:${line}` : ''}: ${message}${others}`);
  }
  if (kinds.length > most)
    warn(`… and ${counted(kinds.length - most, 'more problem')} with files or metadata. “lectio index” lists all.`);
}

function folderSettings(folder: string): SettingValues {
  const path = join(folder, '.vscode', 'settings.json');
  if (!existsSync(path)) return {};
  const errors: ParseError[] = [];
  const text = new TextDecoder().decode(readFileSync(path));
  const settings = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) as
    SettingValues | undefined;
  if (errors.length) throw new UserError(`${path} is not valid JSON (${printParseErrorCode(errors[0].error)}).`);
  return settings ?? {};
}

/** A line when a step begins, and another every few seconds if there is news. */
function progressPrinter() {
  let last = '';
  return throttled(3000, ({ message, fraction }) => {
    const line = fraction ? `${message}… ${Math.round(100 * fraction)}%` : `${message}…`;
    if (line !== last) warn((last = line));
  });
}
