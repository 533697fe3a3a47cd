import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { CheckedFile, DamagedIndex, readChecked } from '../../../src/store/checked-file';
import { IndexFolder } from '../../../src/store/index-folder';
import { Job } from '../../../src/base/job';
import { ModelStore } from '../../../src/store/models';
import { callOn } from '../../support/call';
import { engineOn, folderOf, indexFolderOf } from '../../support/corpus';
import { OAKS } from '../../support/oaks';
import { contentsOf, filesIn, severalShards } from '../../support/shards';

const search = (engine) =>
  engine.call('findIntertexts', { selection: { file: 'lucan.tess', locus: '1.136-143' }, wait: true });

function flipBit(path, share) {
  const bytes = readFileSync(path);
  bytes[Math.floor(share * bytes.length)] ^= 1;
  writeFileSync(path, bytes);
}

test('any stretch of a checked file reads back, and any changed bit or cut is noticed', async () => {
  const folder = new IndexFolder(folderOf(), 'v');
  const path = folder.pathOf('file');
  const size = fc.oneof(fc.integer({ min: 1, max: 300_000 }), fc.constantFrom(4095, 4096, 4097, 262_144, 262_145));
  const share = fc.noBias(fc.nat(9999)).map((part) => part / 10_000);
  await fc.assert(
    fc.asyncProperty(size, share, share, fc.boolean(), async (length, from, to, isCut) => {
      const bytes = Buffer.from(Buffer.alloc(length).map((_, i) => i * 31 + (i >> 8)));
      await folder.write('file', bytes);
      const start = Math.floor(from * length);
      const stretch = Buffer.alloc(Math.floor(to * (length - start)));
      (await CheckedFile.open(path)).fill(stretch, start);
      expect(stretch.equals(bytes.subarray(start, start + stretch.length))).toBe(true);
      if (isCut) truncateSync(path, Math.floor(from * statSync(path).size));
      else flipBit(path, from);
      await expect(readChecked(path)).rejects.toThrow(DamagedIndex);
    }),
    { numRuns: 60 },
  );
});

test('a bit changed anywhere in the index changes no answer', async () => {
  const folder = folderOf(OAKS);
  const before = await search(engineOn(folder));
  const random = seededRandom(4);
  for (let trial = 0; trial < 8; trial++) {
    for (const path of filesIn(indexFolderOf(folder), '.shard')) flipBit(path, (trial + random()) / 8);
    if (trial % 4 === 0) for (const path of filesIn(indexFolderOf(folder), '.model')) flipBit(path, random());
    for (const path of filesIn(indexFolderOf(folder), '.dates')) flipBit(path, random());
    expect(await search(engineOn(folder))).toEqual(before);
  }
});

test.each([0, 0.5, 0.999])('a shard cut to %f of its length is rebuilt', async (share) => {
  const folder = folderOf(OAKS);
  const before = await search(engineOn(folder));
  const [shard] = filesIn(indexFolderOf(folder), '.shard');
  truncateSync(shard, Math.floor(share * statSync(shard).size));
  expect(await search(engineOn(folder))).toEqual(before);
});

test('damage to every shard under a running engine is mended within the call that meets it', async () => {
  const files = severalShards(6);
  const folder = folderOf(files);
  const engine = engineOn(folder);
  await engine.call('index', {});
  const shards = filesIn(indexFolderOf(folder), '.shard');
  const sound = shards.map((path) => readFileSync(path));
  for (const path of shards) flipBit(path, 0.5);
  expect((await engine.call('documentText', { id: 'poem 3.txt' })) === files['poem 3.txt']).toBe(true);
  const mended = filesIn(indexFolderOf(folder), '.shard').map((path) => readFileSync(path));
  expect(mended.map((bytes) => sound.some((each) => each.equals(bytes)))).toEqual(Array(6).fill(true));
});

test('a damaged model is built again', async () => {
  const folder = folderOf();
  const build = vi.fn(async () => ({ weights: new Float32Array(5000).fill(1) }));
  const keep = () => new ModelStore(new IndexFolder(folder, 'v')).keep('m', 1, new Job(), build);
  await keep();
  flipBit(filesIn(folder, '.model')[0], 0.5);
  expect((await keep()).weights.every((weight) => weight === 1)).toBe(true);
  expect(build).toHaveBeenCalledTimes(2);
});

test('a job finishes on the state that it began with, though its shards are replaced', async () => {
  const folder = folderOf(OAKS);
  const { workspace } = callOn(folder);
  const first = await workspace.update(new Job());
  const copy = folderOf();
  cpSync(folder, copy, { recursive: true });
  rmSync(join(folder, 'vergil.tess'));
  await workspace.update(new Job());
  expect(contentsOf(first)).toEqual(contentsOf(await callOn(copy).corpus()));
});

test('two thousand shards need far fewer than the 256 open files that macOS allows', async () => {
  const folder = new IndexFolder(folderOf(), 'v');
  await folder.write('shard', Buffer.from('oak'));
  const files = [];
  for (let i = 0; i < 2000; i++) files.push(await CheckedFile.open(folder.pathOf('shard')));
  for (const file of files.slice(1000)) file.holdOpen();
  const word = Buffer.alloc(3);
  for (const file of files) file.fill(word, 0);
  expect(String(word)).toBe('oak');
  expect(readdirSync('/dev/fd').length).toBeLessThan(200);
});
