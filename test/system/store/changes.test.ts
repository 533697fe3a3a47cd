import { cpSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { Job } from '../../../src/base/job';
import { engineOn, folderOf, indexFolderOf, writeFiles } from '../../support/corpus';
import { filesIn, severalShards } from '../../support/shards';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, statSync: vi.fn(real.statSync), readFileSync: vi.fn(real.readFileSync) };
});
afterEach(() => {
  vi.useRealTimers();
  vi.resetAllMocks();
});

const aMinuteLater = () => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
const textOf = (engine, id) => engine.call('documentText', { id });
const titlesOf = async (engine) => (await engine.call('documents', {})).map(({ title }) => title);
const BEFORE = { 'a.txt': 'the cat sat on the mat', 'metadata.csv': 'file,title\na.txt,Cat\n' };
const AFTER = { 'a.txt': 'the dog sat on the mat', 'metadata.csv': 'file,title\na.txt,Dog\n' };

test('an edit that keeps the size and puts back the date is noticed', async () => {
  const folder = folderOf();
  const engine = engineOn(folder);
  aMinuteLater();
  for (const files of [BEFORE, AFTER]) {
    writeFiles(folder, files);
    for (const name in files) utimesSync(join(folder, name), 1000, 1000);
    await engine.call('index', {});
  }
  expect([await textOf(engine, 'a.txt'), await titlesOf(engine)]).toEqual([AFTER['a.txt'], ['Dog']]);
});

test('so is one on a disk whose dates are too coarse to show it, by this process or a later one', async () => {
  const real = await vi.importActual('node:fs');
  vi.useFakeTimers({ toFake: ['Date'] });
  const dates = { mtimeMs: Date.now() - 1500, ctimeMs: Date.now() - 1500 };
  vi.mocked(statSync).mockImplementation((path) => Object.assign(real.statSync(path), dates));
  const folder = folderOf(BEFORE);
  const engine = engineOn(folder);
  await engine.call('index', {});
  writeFiles(folder, AFTER);
  await engine.call('index', {});
  expect([await textOf(engine, 'a.txt'), await titlesOf(engine)]).toEqual([AFTER['a.txt'], ['Dog']]);
  writeFiles(folder, BEFORE);
  aMinuteLater();
  expect(await textOf(engineOn(folder), 'a.txt')).toBe(BEFORE['a.txt']);
});

test('files that change, come and go during indexing are in its result as they now are', async () => {
  const folder = folderOf(severalShards(3));
  const engine = engineOn(folder);
  let isChanged = false;
  const changeAtLast = ({ fraction }) => {
    if (fraction < 1 || isChanged) return;
    isChanged = true;
    writeFiles(folder, { 'poem 0.txt': 'the end of the oak', 'new.txt': 'and the new bell' });
    rmSync(join(folder, 'poem 1.txt'));
  };
  await engine.call('index', {}, new Job(undefined, changeAtLast));
  expect(await titlesOf(engine)).toEqual(['new', 'poem 0', 'poem 2']);
  expect(await textOf(engine, 'poem 0.txt')).toBe('the end of the oak');
});

test('word of an edit is not lost with a cancelled update', async () => {
  const folder = folderOf(BEFORE);
  const engine = engineOn(folder);
  aMinuteLater();
  await engine.call('index', {});
  writeFiles(folder, { 'a.txt': 'the bell rang' });
  const cancelled = new Job(AbortSignal.abort());
  await expect(engine.call('index', { edited: [join(folder, 'a.txt')] }, cancelled)).rejects.toThrow(/abort/);
  await engine.call('index', { edited: [] });
  expect(await textOf(engine, 'a.txt')).toBe('the bell rang');
});

test('cancelled indexing keeps its finished shards, and the next call makes the rest', async () => {
  const folder = folderOf(severalShards(12));
  const engine = engineOn(folder);
  const controller = new AbortController();
  const job = new Job(controller.signal, ({ fraction }) => fraction && controller.abort());
  await expect(engine.call('index', {}, job)).rejects.toThrow(/abort/);
  const finished = filesIn(indexFolderOf(folder), '.shard');
  const identities = () => finished.map((path) => statSync(path).ino);
  const before = identities();
  expect(finished.length).toBeGreaterThan(0);
  expect(finished.length).toBeLessThan(12);
  expect(await titlesOf(engine)).toHaveLength(12);
  expect(identities()).toEqual(before);
});

test('a moved index is checked against its texts once, and from then on they are not read', async () => {
  const [there, here] = [folderOf(BEFORE), folderOf(BEFORE)];
  utimesSync(join(here, 'a.txt'), 1000, 1000);
  aMinuteLater();
  const summary = await engineOn(there).call('index', {});
  cpSync(indexFolderOf(there), indexFolderOf(here), { recursive: true });
  for (const reads of [1, 0]) {
    vi.mocked(readFileSync).mockClear();
    const onProgress = vi.fn();
    expect(await engineOn(here).call('index', {}, new Job(undefined, onProgress))).toEqual(summary);
    expect(onProgress).not.toHaveBeenCalledWith(expect.objectContaining({ message: 'Indexing' }));
    expect(vi.mocked(readFileSync).mock.calls.filter(([path]) => path.endsWith('a.txt'))).toHaveLength(reads);
  }
});
