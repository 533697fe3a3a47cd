import { existsSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { forgetLostCorpora, indexFolderIn } from '../../../src/store/index-cache';
import { IndexFolder } from '../../../src/store/index-folder';
import { folderOf } from '../../support/corpus';

const age = (path, days) => utimesSync(path, Date.now() / 1000, Date.now() / 1000 - days * 86_400);

test('an index is removed once its folder is gone and it has been unused for a month', async () => {
  const cache = folderOf();
  const indexes = {};
  const cases = { gone: 31, unplugged: 20, dormant: 400 };
  for (const [name, days] of Object.entries(cases)) {
    const root = folderOf();
    await forgetLostCorpora(cache, [root]);
    age((indexes[name] = indexFolderIn(cache, [root])), days);
    if (name !== 'dormant') rmSync(root, { recursive: true });
  }
  await forgetLostCorpora(cache, [folderOf()]);
  expect(Object.keys(cases).filter((name) => existsSync(indexes[name]))).toEqual(['unplugged', 'dormant']);
});

test.each([
  [[0, 1, 2], 'ab'],
  [[0, 8, 9], 'a'],
])('of other versions last used %j days ago, %s stay, and so does all that is not the index’s', async (days, kept) => {
  const shardOf = (letter) => `${letter.repeat(16)}.${'0'.repeat(16)}.shard`;
  const own = ['my.model', 'notes.txt', shardOf('f')];
  const folder = folderOf(Object.fromEntries([...own, ...[...'abc'].map(shardOf)].map((name) => [name, ''])));
  days.forEach((old, i) => age(join(folder, shardOf('abc'[i])), old));
  for (const name of own) age(join(folder, name), 400);
  await new IndexFolder(folder, 'f'.repeat(16)).removeOldVersions();
  expect(readdirSync(folder).sort()).toEqual([...own, ...[...kept].map(shardOf)].sort());
});
