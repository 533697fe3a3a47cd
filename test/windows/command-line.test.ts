import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { nodeUnderWine } from '../../scripts/wine.mjs';
import { folderOf, writeFiles } from '../support/corpus';
import { OAKS } from '../support/oaks';
import { filesIn, severalShards } from '../support/shards';
import { themedFiles } from '../support/themes';

const { command, env, drive } =
  process.platform === 'win32' ? { command: [process.execPath], env: process.env, drive: '' } : nodeUnderWine();
const onWindows = (path) => drive + resolve(path).replaceAll('/', '\\');
const cache = folderOf();

/** Its output goes to files, since Wine gives it no pipes. */
async function node(...args) {
  const paths = ['out', 'err'].map((name) => join(folderOf(), name));
  const files = paths.map((path) => openSync(path, 'w'));
  const options = { env: { ...env, LECTIO_CACHE: onWindows(cache) }, stdio: ['ignore', ...files] };
  const [status] = await once(spawn(command[0], [...command.slice(1), ...args], options), 'exit');
  files.forEach((file) => closeSync(file));
  const [stdout, stderr] = paths.map((path) => readFileSync(path, 'utf8'));
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const lectio = (name, folder, ...args) => node(onWindows('dist/cli.js'), name, onWindows(folder), ...args, '--json');

test('it searches a folder whose names have spaces and accents, and names files with /', async () => {
  expect(await node('-p', 'JSON.stringify(process.platform)')).toBe('win32');
  const folder = folderOf({ 'lucan.tess': OAKS['lucan.tess'], 'Épopée latine/vergil.tess': OAKS['vergil.tess'] });
  const { results } = await lectio('intertexts', folder, '--text', 'annoso robore quercum');
  expect(results[0]).toMatchObject({ file: 'Épopée latine/vergil.tess', text: expect.stringContaining('quercum') });
  const { lines } = await lectio('concordance', folder, 'quercus');
  expect(lines.map(({ file }) => file)).toContain('lucan.tess');
});

test('a drive has one index, in either case', async () => {
  const path = onWindows(folderOf());
  const locate = (letter) => node(onWindows('dist/cli.js'), 'index', letter + path.slice(1), '--locate', '--json');
  const [upper, lower] = [await locate(path[0].toUpperCase()), await locate(path[0].toLowerCase())];
  expect(upper).toEqual(lower);
  expect(upper.index).toContain(onWindows(cache));
});

test('two processes index one folder at once, and an edit can be undone', async () => {
  const files = severalShards(4);
  const [folder, index] = [folderOf(files), folderOf()];
  const words = async () =>
    (await lectio('index', folder, '--index', onWindows(index))).documents.map(({ words }) => words);
  expect(await Promise.all([words(), words()])).toEqual(Array(2).fill([421, 421, 421, 421]));
  writeFiles(folder, { 'poem 0.txt': 'the last of the oaks' });
  expect(await words()).toEqual([5, 421, 421, 421]);
  writeFiles(folder, { 'poem 0.txt': files['poem 0.txt'] });
  expect(await words()).toEqual([421, 421, 421, 421]);
  expect(filesIn(index, '.shard')).toHaveLength(4);
});

test('it learns topics in threads that share memory', async () => {
  const { topics } = await lectio('topics', folderOf(themedFiles()), '--topics', '5');
  expect(topics).toHaveLength(5);
});
