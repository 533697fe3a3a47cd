import { cpSync, readdirSync, renameSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { IndexFolder } from '../../../src/store/index-folder';
import { Job } from '../../../src/store/job';
import { ModelStore } from '../../../src/store/models';
import { corpusOf, engineOn, folderOf, indexFolderOf, writeFiles } from '../../support/corpus';
import { OAKS } from '../../support/oaks';

const shardsOf = (folder) => readdirSync(indexFolderOf(folder)).filter((name) => name.endsWith('.shard'));
const storeIn = (folder, version) => new ModelStore(new IndexFolder(folder, version));
const search = (engine) =>
  engine.call('findIntertexts', { selection: { file: 'lucan.tess', locus: '1.136-143' }, wait: true });

test('an index updated step by step answers as a fresh one does', async () => {
  const folder = folderOf({ ...OAKS, 'gone.tess': '<g 1>\tquercus robore ramos frondibus umbram radicibus\n' });
  const engine = engineOn(folder);
  await search(engine);
  const steps = [
    () => writeFiles(folder, { 'aaa.tess': '<a 1>\tnudos per aera ramos effundit et in umbram cadit\n' }),
    () => rmSync(join(folder, 'gone.tess')),
    () => writeFiles(folder, { 'later.tess': '<s 1.1>\tstabat et in silvis firmo cum robore quercus\n' }),
    () => renameSync(join(folder, 'aaa.tess'), join(folder, 'zzz.tess')),
  ];
  for (const step of steps) {
    step();
    await engine.call('index', {});
  }
  const copy = folderOf();
  cpSync(folder, copy, { recursive: true });
  const updated = await search(engine);
  expect(updated.results.map(({ file }) => file)).toContain('zzz.tess');
  expect(updated).toEqual(await search(engineOn(copy)));
});

test('reopening reuses the index, even after the folder and the index have moved', async () => {
  const folder = folderOf(OAKS);
  const before = await engineOn(folder).call('index', {});
  const moved = folderOf(OAKS);
  utimesSync(join(moved, 'lucan.tess'), 1000, 1000);
  cpSync(indexFolderOf(folder), indexFolderOf(moved), { recursive: true });
  expect(await engineOn(moved).call('index', {})).toEqual(before);
  expect(shardsOf(moved)).toEqual(shardsOf(folder));
});

test('an edit that keeps the size is noticed', async () => {
  const folder = folderOf({ 'a.txt': 'the cat sat on the mat' });
  await engineOn(folder).call('index', {});
  writeFiles(folder, { 'a.txt': 'the dog sat on the mat' });
  expect(await engineOn(folder).call('documentText', { id: 'a.txt' })).toBe('the dog sat on the mat');
});

test.each([0, 0.5, 0.999])('a shard cut to %f of its length is rebuilt', async (share) => {
  const folder = folderOf(OAKS);
  const before = await search(engineOn(folder));
  const shard = join(indexFolderOf(folder), shardsOf(folder)[0]);
  truncateSync(shard, Math.floor(share * statSync(shard).size));
  expect(await search(engineOn(folder))).toEqual(before);
});

test('two engines can build and use one index at once', async () => {
  const folder = folderOf(OAKS);
  const [first, second] = await Promise.all([search(engineOn(folder)), search(engineOn(folder))]);
  expect(first).toEqual(second);
  expect(await search(engineOn(folder))).toEqual(first);
  expect(shardsOf(folder)).toHaveLength(1);
});

test('a cancelled index is finished by the next call that needs it', async () => {
  const engine = engineOn(folderOf(OAKS));
  const controller = new AbortController();
  await expect(engine.call('index', {}, new Job(controller.signal, () => controller.abort()))).rejects.toThrow(/abort/);
  expect(await engine.call('documents', {})).toHaveLength(4);
});

test('any stretch of a stored text reads back as it was', async () => {
  const text = 'Arma μῆνιν 😀 é\r\n'.repeat(1500);
  const [document] = (await corpusOf({ 'a.txt': text })).documents;
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(9000), (start, length) => {
      expect(document.text(start, start + length)).toBe(text.slice(start, start + length));
      const lines = text.slice(0, start).split('\n');
      expect(document.positionAt(start)).toEqual({ line: lines.length - 1, character: lines.at(-1).length });
    }),
  );
});

test('a model is built once for all who wait, kept, and built again for other inputs', async () => {
  const folder = folderOf();
  const build = vi.fn(async () => ({ weights: Float32Array.of(1, 2) }));
  const store = storeIn(folder, 'v1');
  await Promise.all([store.keep('m', 1, new Job(), build), store.keep('m', 1, new Job(), build)]);
  expect(await storeIn(folder, 'v1').keep('m', 1, new Job(), build)).toEqual({ weights: Float32Array.of(1, 2) });
  expect(build).toHaveBeenCalledTimes(1);
  await store.keep('m', 2, new Job(), build);
  await storeIn(folder, 'v2').keep('m', 2, new Job(), build);
  expect(build).toHaveBeenCalledTimes(3);
});
