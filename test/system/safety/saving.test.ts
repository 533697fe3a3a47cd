import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { weightsFile } from '../../../src/features/anthologies/model/weights';
import { changeFile } from '../../../src/base/change-file';
import { saveWhole } from '../../../src/base/save';
import { storiesFile } from '../../../src/corpus/stories/saved';
import { readUserFile, updateUserFile } from '../../../src/corpus/user-file';
import { NOTEBOOK } from '../../../src/features/notebook/format';
import { seededRandom } from '../../../src/numeric/random';
import { TOPIC_NAMES } from '../../../src/models/topics/names';
import { engineOn, folderOf, writeFiles } from '../../support/corpus';

const fixture = (name) => readFileSync(`test/fixtures/formats/${name}`, 'utf8');
const FILES = {
  notebook: ['.lectio/notebook.json', fixture('notebook-1.json')],
  stories: ['.lectio/stories.json', fixture('stories-1.json')],
  names: ['.lectio/topic-names.json', fixture('topic-names-1.json')],
  weights: ['.lectio/story-weights.json', fixture('story-weights-1.json')],
  metadata: ['metadata.csv', fixture('metadata.csv')],
  export: ['report.csv', 'The former report'],
};
const JSON_KINDS = [NOTEBOOK, storiesFile, TOPIC_NAMES, weightsFile];

const corpus = () => folderOf(Object.fromEntries(Object.values(FILES)));
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
const contentOf = (folder, kind) => readFileSync(join(folder, FILES[kind][0]), 'utf8');
const stateOf = (folder) => [listing(folder), Object.keys(FILES).map((kind) => contentOf(folder, kind))];

const SAVER = join(folderOf(), 'saver.cjs');
beforeAll(() => build({ entryPoints: ['test/support/saver.ts'], outfile: SAVER, bundle: true, platform: 'node' }));

function saver(args, command = [process.execPath]) {
  const child = spawn(command[0], [...command.slice(1), SAVER, ...args.map(String)]);
  let printed = '';
  child.stdout.on('data', (data) => (printed += data));
  return { child, lines: once(child, 'close').then(() => printed.split('\n').filter(Boolean)) };
}

test.each(Object.keys(FILES))('killed while saving, %s keeps all that was saved and is soon free', async (kind) => {
  const folder = corpus();
  const clean = listing(folder);
  const random = seededRandom(kind.length);
  const saved = [];
  for (let run = 0; run < 3; run++) {
    const { child, lines } = saver([folder, kind, run, Infinity]);
    await once(child.stdout, 'data');
    await setTimeout(20 * random());
    child.kill('SIGKILL');
    saved.push(...(await lines));
    const content = contentOf(folder, kind);
    if (kind === 'export') expect(content).toMatch(/^x{300000}<\d \d+>$/);
    else expect(saved.filter((mark) => !content.includes(mark))).toEqual([]);
    for (const each of JSON_KINDS) await readUserFile(folder, each);
    // Rather than wait for it to grow old.
    for (const name of listing(folder)) if (name.endsWith('.lock')) utimesSync(join(folder, name), 1, 1);
  }
  expect(await saver([folder, kind, 'last', 1]).lines).toEqual(['<last 0>']);
  expect(listing(folder)).toEqual(clean);
});

test.each(['notebook', 'stories', 'metadata'])(
  'three processes that save the %s at once lose nothing',
  async (kind) => {
    const folder = corpus();
    const saved = (await Promise.all([1, 2, 3].map((writer) => saver([folder, kind, writer, 20]).lines))).flat();
    expect(saved).toHaveLength(60);
    expect(saved.filter((mark) => contentOf(folder, kind).split(mark).length !== 2)).toEqual([]);
  },
);

describe.each([...Object.keys(FILES), 'stopWords'])('%s', (kind) => {
  test('on a full disk is left whole, and the message says why', async () => {
    const folder = corpus();
    const before = stateOf(folder);
    // The system takes the first 512 bytes and refuses the rest, as a disk that fills up does.
    const limited = ['sh', '-c', 'ulimit -f 1; exec "$0" "$@"', process.execPath];
    expect(await saver([folder, kind, 0, 1], limited).lines).toEqual([
      expect.stringMatching(/^UserError: \S+ could not be saved. The disk is full/),
    ]);
    expect(stateOf(folder)).toEqual(before);
  });
});

test.each([
  ['notebook', 0o555, 0o444],
  ['notebook', 0o777, 0o444],
  ['metadata', 0o555, 0o666],
  ['export', 0o555, 0o444],
])('a read-only %s is left alone, and the message says why (%#)', async (kind, folderMode, fileMode) => {
  const folder = corpus();
  const before = stateOf(folder);
  const path = join(folder, FILES[kind][0]);
  for (const above of [dirname(folder), folder]) chmodSync(above, 0o755);
  chmodSync(path, fileMode);
  chmodSync(dirname(path), folderMode);
  // Permissions mean nothing to an administrator.
  const lines = await saver([folder, kind, 0, 1, process.getuid() ? '' : 65534]).lines;
  chmodSync(dirname(path), 0o755);
  expect(lines).toEqual([expect.stringMatching(/^UserError: \S+ could not be saved. It is read-only/)]);
  expect(stateOf(folder)).toEqual(before);
});

test.concurrent.for([
  ['a process has just died with', (lock) => mkdirSync(lock)],
  ['is dated next year', (lock) => (mkdirSync(lock), utimesSync(lock, 1, new Date(Date.now() + 3e10)))],
  ['another program has put a file in', (lock) => utimesSync(writeFiles(lock, { '.DS_Store': '' }), 1, 1)],
])('no lock blocks for ever: one that %s', async ([, leave], { expect }) => {
  const folder = folderOf();
  leave(join(folder, 'notes.lock'));
  await changeFile(join(folder, 'notes'), () => 'saved');
  expect(listing(folder)).toEqual(['notes']);
});

test('what another program saves meanwhile is kept', async () => {
  const folder = folderOf({ notes: 'first' });
  await changeFile(join(folder, 'notes'), (saved) => {
    if (String(saved) === 'first') writeFiles(folder, { notes: 'first, theirs' });
    return `${saved}, ours`;
  });
  expect(readFileSync(join(folder, 'notes'), 'utf8')).toBe('first, theirs, ours');
});

test('a saved file keeps its permissions, and a link stays a link', async () => {
  const folder = folderOf({ real: '' });
  chmodSync(join(folder, 'real'), 0o640);
  symlinkSync('real', join(folder, 'link'));
  await saveWhole(join(folder, 'link'), 'new');
  expect([readFileSync(join(folder, 'real'), 'utf8'), statSync(join(folder, 'real')).mode & 0o777]).toEqual([
    'new',
    0o640,
  ]);
});

describe.each(JSON_KINDS)('$name', (kind) => {
  const file = `.lectio/${kind.name}`;
  const sound = fixture(kind.name.replace('.json', '-1.json'));

  test.each([
    ['merge conflict', `<<<<<<< ours\n${sound}=======\n${sound}>>>>>>> theirs\n`],
    ['newer Lectio', '{"version": 2}'],
    ['newer Lectio', sound.replace('"version": 1', '"version": "2"')],
    ['damaged', sound.slice(0, -9)],
    ['damaged', ''],
    ['damaged', 'null'],
    ['not in UTF-8', Buffer.from(sound.replace('{', '{"by": "Hélène",'), 'latin1')],
  ])('is reported and never overwritten: %s', async (message, content) => {
    const folder = folderOf({ [file]: content });
    await expect(readUserFile(folder, kind)).rejects.toThrow(message);
    await expect(updateUserFile(folder, kind, () => kind.empty)).rejects.toThrow(message);
    expect(readFileSync(join(folder, file))).toEqual(Buffer.from(content));
  });

  test('opens whole as Notepad saves it, and is never saved in a form that would not open', async () => {
    const folder = folderOf({ [file]: `\ufeff${sound.replaceAll('\n', '\r\n')}` });
    await expect(updateUserFile(folder, kind, () => ({}))).rejects.toThrow();
    await updateUserFile(folder, kind, (content) => content);
    expect(JSON.parse(readFileSync(join(folder, file), 'utf8'))).toMatchObject(JSON.parse(sound));
  });
});

describe('a metadata table', () => {
  const TEXTS = { 'a.txt': 'The oak.', 'b.txt': 'The ash.' };
  const years = (documents) => documents.map(({ date }) => date && date.year);

  test.each([
    ['file,year\n<<<<<<< ours\na.txt,1801\n=======\na.txt,1802\n>>>>>>> theirs\nb.txt,1900\n', 2, [null, 1900]],
    ['<<<<<<< ours\nfile,year,birth\n=======\nfile,birth,year\n>>>>>>> theirs\nb.txt,1850,1900\n', 1, [null, null]],
  ])('in conflict gives neither side, and is not edited: %#', async (table, line, expected) => {
    const folder = folderOf({ ...TEXTS, 'metadata.csv': table });
    const engine = engineOn(folder);
    expect((await engine.call('index', {})).problems).toEqual([
      { file: 'metadata.csv', line, message: expect.stringMatching(/merge conflict/) },
    ]);
    expect(years(await engine.call('documents', {}))).toEqual(expected);
    await expect(engine.call('editMetadata', { ids: ['b.txt'], column: 'genre', value: 'idyll' })).rejects.toThrow(
      /merge conflict.*You typed: idyll/,
    );
    expect(readFileSync(join(folder, 'metadata.csv'), 'utf8')).toBe(table);
  });

  test('as Lectio has written it opens', async () => {
    const folder = folderOf({ 'metadata.csv': FILES.metadata[1], 'emma.txt': 'Emma.', 'vergil.aeneid.tess': 'arma' });
    expect(await engineOn(folder).call('documents', {})).toMatchObject([
      { title: '=Emma', authors: ['Austen, Jane'], date: { year: 1815 } },
      { title: 'Aeneid', authors: ['Vergil'], date: { year: -19 }, birth: -70, death: -19, columns: { genre: 'epic' } },
    ]);
  });

  test('that two windows make at once has one row with both their changes', async () => {
    const folder = folderOf(TEXTS);
    const [first, second] = [engineOn(folder), engineOn(folder)];
    for (const engine of [first, second]) await engine.call('index', {});
    await Promise.all([
      first.call('editMetadata', { ids: ['a.txt'], column: 'year', value: '1801' }),
      second.call('editMetadata', { ids: ['a.txt'], column: 'title', value: 'Oak' }),
    ]);
    expect(readFileSync(join(folder, 'metadata.csv'), 'utf8').split('\n').slice(1)).toEqual(['a.txt,Oak,,1801,,', '']);
  });
});
