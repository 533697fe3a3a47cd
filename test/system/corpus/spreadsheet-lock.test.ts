import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';

// On Windows a spreadsheet keeps others from replacing its table, or even from reading it. Here that is staged.
const { lock, guarded } = vi.hoisted(() => {
  const lock = { reading: false, replacing: false };
  const guarded =
    (kind, code, call) =>
    (...args) => {
      if (lock[kind] && args.some((path) => String(path).endsWith('metadata.csv')))
        throw Object.assign(new Error(code), { code });
      return call(...args);
    };
  return { lock, guarded };
});
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, readFile: async (...args) => guarded('reading', 'EBUSY', real.readFile)(...args) };
});
vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, renameSync: guarded('replacing', 'EPERM', real.renameSync) };
});

const TABLE = 'file,year\nbell.txt,1851\n';
let folder, engine;
const table = () => readFileSync(join(folder, 'metadata.csv'), 'utf8');
const problems = async () => (await engine.call('index', {})).problems.map(({ message }) => message);
const years = async () => (await engine.call('documents', {})).map(({ date }) => date?.year);

beforeEach(() => {
  Object.assign(lock, { reading: false, replacing: false });
  folder = folderOf({
    'bell.txt': 'The bell rang over the river.',
    'metadata.csv': TABLE,
    '~$metadata.csv': '\x04Ann',
  });
  engine = engineOn(folder);
});

test('a table that cannot be read is named, and is read once it is closed', async () => {
  lock.reading = true;
  expect(await problems()).toEqual([expect.stringContaining('Close it there')]);
  lock.reading = false;
  expect(await problems()).toEqual([]);
  expect(await years()).toEqual([1851]);
});

test('an edit says that the table is open elsewhere, and leaves it as it was', async () => {
  lock.replacing = true;
  const edit = engine.call('editMetadata', { ids: ['bell.txt'], column: 'year', value: '1860', was: ['1851'] });
  await expect(edit).rejects.toThrow(/metadata.csv could not be saved.*open in another program/);
  expect(table()).toBe(TABLE);
});

test('a text that is renamed meanwhile gets its row back once the table is closed', async () => {
  await problems();
  lock.replacing = true;
  renameSync(join(folder, 'bell.txt'), join(folder, 'river.txt'));
  expect(await problems()).toContainEqual(expect.stringContaining('open in another program'));
  lock.replacing = false;
  expect(await problems()).toEqual([]);
  expect(table()).toBe(TABLE.replace('bell', 'river'));
  expect(await years()).toEqual([1851]);
});
