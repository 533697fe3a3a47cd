import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import { Engine } from '../../src/engine/engine';
import { Workspace } from '../../src/context/workspace';
import { Job } from '../../src/base/job';

const inMemory = process.env.LECTIO_TEST_FOLDER;
const scratch = mkdtempSync(join(inMemory ?? tmpdir(), 'lectio-test-'));
if (!inMemory) afterAll(() => rmSync(scratch, { recursive: true, force: true }));
/** From source there is no build, but an index takes its version from this file. */
export const distFolder = inMemory ? writeFiles(join(scratch, 'dist'), { 'workers/indexing.js': '' }) : resolve('dist');

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A new folder that holds `files`, given as name → content. */
export const folderOf = (files = {}) => writeFiles(mkdtempSync(join(scratch, 'corpus-')), files);

export const indexFolderOf = (folder) => join(scratch, 'index', folder.replace(/\W/g, '-'));

const optionsFor = (folder, settings) => ({
  roots: [folder],
  settings,
  distFolder,
  indexFolder: indexFolderOf(folder),
});

export const engineOn = (folder, settings = {}) => new Engine(optionsFor(folder, settings));
export const corpusOf = (files, settings = {}) =>
  new Workspace(optionsFor(folderOf(files), settings)).corpus(new Job());

/** Runs the built command line, with its cache in a scratch folder. */
export function lectio(...args) {
  const env = {
    ...process.env,
    LECTIO_CACHE: join(scratch, 'cache', 'lectio'),
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(distFolder, 'cli.js'), ...args], {
    encoding: 'utf8',
    env,
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
