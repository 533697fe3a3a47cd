import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { surveyFolders } from '../../../src/corpus/survey';
import { indexer } from '../../../src/store/indexer';
import { folderOf } from '../../support/corpus';

// Permissions mean nothing to an administrator, so the system's refusal is staged.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const guarded =
    (call) =>
    (path, ...rest) =>
      String(path).includes('locked')
        ? Promise.reject(Object.assign(new Error('EACCES: permission denied'), { code: 'EACCES' }))
        : call(path, ...rest);
  return { ...real, readdir: guarded(real.readdir), readFile: guarded(real.readFile) };
});
vi.mock('node:fs', async (original) => {
  const real = await original();
  const readFileSync = (path, ...rest) => {
    if (String(path).includes('locked')) throw new Error('EACCES: permission denied');
    return real.readFileSync(path, ...rest);
  };
  return { ...real, readFileSync };
});

test('a folder or table that may not be read is named, and the rest is found', async () => {
  const survey = await surveyFolders([
    folderOf({ 'locked/a.txt': 'oak', 'locked-metadata.csv': 'file,year\nz.txt,1851', 'z.txt': 'bell' }),
  ]);
  expect(survey.files.map(({ file }) => file)).toEqual(['z.txt']);
  expect(survey.problems).toMatchObject([
    { file: 'locked', message: expect.stringMatching(/permission/) },
    { file: 'locked-metadata.csv', message: expect.stringMatching(/permission/) },
  ]);
});

test('a text that may not be read is named, and the rest is indexed', async () => {
  const { files } = await surveyFolders([folderOf({ 'locked.txt': 'oak', 'z.txt': 'The bell rang.' })]);
  const index = folderOf();
  const { name } = await indexer.writeShard(index, 'test', files);
  const written = readFileSync(join(index, `test.${name}`), 'utf8');
  expect(written).toContain('This file could not be read: EACCES');
  expect(written).toContain('The bell rang.');
});
