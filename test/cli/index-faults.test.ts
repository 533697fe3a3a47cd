import { execFile, spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, cpSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { engineOn, folderOf, indexFolderOf, lectio, writeFiles } from '../support/corpus';
import { filesIn, severalShards } from '../support/shards';

const CLI = resolve('dist/cli.js');
const TEXTS = severalShards(4);
const QUERY = ['--file', 'poem 0.txt', '--line', '3', '--json'];
const searching = (folder, index = indexFolderOf(folder)) => ['intertexts', folder, ...QUERY, '--index', index];
const draftsIn = (index) => readdirSync(join(index, 'drafts'));
const identitiesOf = (paths) => paths.map((path) => [path, statSync(path).ino, statSync(path).ctimeMs]);

const first = folderOf(TEXTS);
let expected;
beforeAll(() => {
  expected = lectio(...searching(first)).json();
  expect(expected.results.length).toBeGreaterThan(10);
});

test('killed while it writes shards and models, it then answers rightly and leaves no drafts', () => {
  const folder = folderOf(TEXTS);
  const index = indexFolderOf(folder);
  for (const KILL_AT of ['.shard', '.model']) {
    const args = ['--require', resolve('test/support/killer.cjs'), CLI, ...searching(folder)];
    expect(spawnSync(process.execPath, args, { env: { ...process.env, KILL_AT } }).signal).toBe('SIGKILL');
    expect(draftsIn(index)).not.toEqual([]);
  }
  expect(lectio(...searching(folder)).json()).toEqual(expected);
  expect(draftsIn(index)).toEqual([]);
  expect(filesIn(index, '.shard')).toHaveLength(4);
});

/** The system refuses to write more than so many blocks to a file, as a full disk does. */
const withRoomFor = (blocks, args) =>
  spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, CLI, ...args], { encoding: 'utf8' });

test('a full disk stops indexing with a plain message, and costs no finished shard', () => {
  const folder = folderOf({ ...TEXTS, 'poem 3.txt': `${TEXTS['poem 3.txt']}\n` });
  const index = indexFolderOf(folder);
  cpSync(indexFolderOf(first), index, { recursive: true });
  const full = withRoomFor(2, searching(folder));
  expect([full.status, full.stdout]).toEqual([1, '']);
  expect(full.stderr).toContain(`Lectio could not write its index in ${index}. The disk is full.`);
  expect([filesIn(index, '.shard').length, draftsIn(index)]).toEqual([3, []]);
  const scores = ({ results }) => results.map(({ file, line, score }) => [file, line, score]);
  expect(scores(lectio(...searching(folder)).json())).toEqual(scores(expected));
});

test('a model that the disk has no room for still gives its answer', () => {
  const index = folderOf();
  cpSync(indexFolderOf(first), index, { recursive: true, filter: (path) => !path.endsWith('.model') });
  const { stdout, stderr } = withRoomFor(0, searching(first, index));
  expect(JSON.parse(stdout)).toEqual(expected);
  expect(stderr).toContain('The disk is full.');
  expect([filesIn(index, '.model'), draftsIn(index)]).toEqual([[], []]);
});

test('an index built elsewhere and copied to where --locate says serves a read-only corpus', () => {
  const folder = folderOf(TEXTS);
  const paths = [folder, ...Object.keys(TEXTS).map((name) => join(folder, name))];
  for (const path of paths) {
    utimesSync(path, 1000, 1000);
    chmodSync(path, 0o555);
  }
  const untouched = identitiesOf(paths);
  const index = lectio('index', folder, '--locate').stdout.trim();
  cpSync(indexFolderOf(first), index, { recursive: true });
  const { json, stderr } = lectio('intertexts', folder, ...QUERY);
  expect(json()).toEqual(expected);
  expect(stderr).not.toMatch(/Indexing|Learning/);
  // An administrator could write there all the same, so the test is that nothing was written.
  expect(identitiesOf(paths)).toEqual(untouched);
  chmodSync(folder, 0o755);
});

test('two windows, the command line and another version share an index, and none spoils another’s', async () => {
  const other = folderOf();
  cpSync('dist', other, { recursive: true, filter: (path) => !/sample|webview|\.wasm$/.test(path) });
  appendFileSync(join(other, 'workers/indexing.js'), '// Another release.\n');
  const folder = folderOf(TEXTS);
  const run = (cli) => promisify(execFile)(process.execPath, [cli, ...searching(folder)]);
  const windows = [engineOn(folder), engineOn(folder)];
  const [own, others] = await Promise.all([
    run(CLI),
    run(join(other, 'cli.js')),
    ...windows.map((engine) => engine.call('index', {})),
  ]);
  for (const { stdout } of [own, others]) expect(JSON.parse(stdout)).toEqual(expected);

  writeFiles(folder, { 'poem 1.txt': 'the last of the oaks' });
  for (const engine of windows) {
    await engine.call('index', {});
    expect(await engine.call('documentText', { id: 'poem 1.txt' })).toBe('the last of the oaks');
  }
  await run(join(other, 'cli.js'));
  const shards = filesIn(indexFolderOf(folder), '.shard');
  const before = identitiesOf(shards);
  expect(shards).toHaveLength(8);
  expect((await run(CLI)).stderr).not.toContain('Indexing');
  expect(identitiesOf(shards)).toEqual(before);
});
