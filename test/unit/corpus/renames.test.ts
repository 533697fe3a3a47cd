import { appendFileSync, cpSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { collectionOf } from '../../support/anthology';
import { engineOn, folderOf, indexFolderOf, writeFiles } from '../../support/corpus';

const said = ({ file, authors, title, date }) => [file, authors.join(), title, date?.year ?? ''].join('|');

async function open(files, settings = {}) {
  const folder = folderOf(files);
  const at = (file) => join(folder, file);
  const state = async (engine = engineOn(folder, structuredClone(settings))) => {
    const { problems } = await engine.call('index', {});
    return [...(await engine.call('documents', {})).map(said), ...problems.map(({ message }) => message)];
  };
  await state();
  return {
    folder,
    at,
    state,
    text: (file) => readFileSync(at(file), 'utf8'),
    rename(from, to) {
      mkdirSync(dirname(at(to)), { recursive: true });
      renameSync(at(from), at(to));
    },
  };
}

const TABLE = 'file;title;author;year\r\na.txt;"Ode";Ann Reed;c. 1850\r\nb.txt;Elegy;Tom Hale;1860\r\n';
const TEXTS = { 'a.txt': 'the first text', 'b.txt': 'the second text', 'metadata.csv': TABLE };

test('a row follows a rename made while Lectio was closed, with an edit too, and outlasts the index', async () => {
  const { folder, at, rename, state, text } = await open(TEXTS);
  rename('a.txt', 'odes/first.txt');
  appendFileSync(at('odes/first.txt'), ' and more');
  const expected = ['b.txt|Tom Hale|Elegy|1860', 'odes/first.txt|Ann Reed|Ode|1850'];
  expect(await state()).toEqual(expected);
  expect(text('metadata.csv')).toBe(TABLE.replace('a.txt', 'odes/first.txt'));
  rmSync(indexFolderOf(folder), { recursive: true });
  expect(await state()).toEqual(expected);
});

test('a file that is taken away and brought back is known by its content; a copy beside it is not it', async () => {
  const { folder, at, state } = await open(TEXTS);
  cpSync(at('b.txt'), at('copy.txt'));
  rmSync(at('a.txt'));
  await state();
  rmSync(at('b.txt'));
  writeFiles(folder, { 'c.txt': TEXTS['a.txt'] });
  expect(await state()).toEqual([
    'c.txt|Ann Reed|Ode|1850',
    'copy.txt||copy|',
    'No text in the folder is called “b.txt”.',
  ]);
});

test('a file that is hidden has not been renamed to its copy', async () => {
  const { folder, at, state, text } = await open(TEXTS);
  cpSync(at('a.txt'), at('c.txt'));
  await state(engineOn(folder, { 'files.exclude': { 'a.txt': true } }));
  expect(text('metadata.csv')).toBe(TABLE);
});

test('what only the old name said is kept, and what the new name says corrects it', async () => {
  const { rename, state } = await open({ 'lucan.bellum_civile.tess': '<1.1> bella', 'Austen_Ema_1851.txt': 'Emma' });
  rename('lucan.bellum_civile.tess', 'pharsalia.tess');
  rename('Austen_Ema_1851.txt', 'Austen_Emma_1815.txt');
  expect(await state()).toEqual(['Austen_Emma_1815.txt|Austen|Emma|1815', 'pharsalia.tess|Lucan|Bellum Civile|']);
});

test('a work that was left out stays out, in this call and in the folder’s settings', async () => {
  const filter = ['id!=a.txt', 'folder!=drafts'];
  const saved = (conditions) => `{\n  // mine\n  "lectio.subcorpus": ${JSON.stringify(conditions)}\n}`;
  const { folder, rename, text } = await open({
    ...TEXTS,
    'drafts/c.txt': 'a third',
    '.vscode/settings.json': saved(filter),
  });
  rename('a.txt', 'z.txt');
  rename('drafts', 'old');
  const engine = engineOn(folder, { 'lectio.subcorpus': filter });
  expect(await engine.call('chosenDocuments', {})).toEqual(['b.txt']);
  expect(text('.vscode/settings.json')).toBe(saved(['id!=z.txt', 'folder!=old']));
});

test('a table that cannot be saved is named, and follows once it can', async () => {
  const { folder, rename, state } = await open(TEXTS);
  const engine = engineOn(folder);
  writeFiles(folder, { 'metadata.csv': `${TABLE}"unclosed` });
  rename('a.txt', 'z.txt');
  expect(await state(engine)).toContainEqual(expect.stringMatching(/cannot follow yet. Mend line 4/));
  writeFiles(folder, { 'metadata.csv': TABLE });
  expect(await state(engine)).toEqual(['b.txt|Tom Hale|Elegy|1860', 'z.txt|Ann Reed|Ode|1850']);
});

test('stories, their rows and the rows of a work in parts follow', async () => {
  const { folder, at, rename } = await open({
    'tales.txt': collectionOf(),
    'Saga_Vol1.txt': 'one',
    'Saga_Vol2.txt': 'two',
    'metadata.csv': 'file,id,genre\ntales.txt,tales.txt#harvest,idyll\nSaga,,epic\n',
  });
  const engine = engineOn(folder);
  const { sha1, revision, parts } = await engine.call('anthology', { file: 'tales.txt' });
  await engine.call('saveStories', { divisions: [{ file: 'tales.txt', sha1, revision, parts }] });
  await engine.call('acceptStories', { files: ['tales.txt'] });
  rename('tales.txt', 'coast.txt');
  appendFileSync(at('coast.txt'), '\nA last word.');
  for (const part of [1, 2]) rename(`Saga_Vol${part}.txt`, `Edda_Vol${part}.txt`);
  expect(await engine.call('index', {})).toMatchObject({ works: 5, problems: [] });
  const documents = await engine.call('documents', {});
  expect(documents.flatMap(({ id, columns }) => (columns.genre ? `${id} ${columns.genre}` : []))).toEqual([
    'Edda_Vol1.txt epic',
    'Edda_Vol2.txt epic',
    'coast.txt#harvest idyll',
  ]);
});

test.each([
  ['follows', TABLE],
  ['is left alone if it was corrected too', TABLE.replace('b.txt', 'c.txt').replace('a.txt', 'b.txt')],
])('when files are renumbered, each onto the next one’s name, the table %s', async (_, table) => {
  const { folder, rename, state } = await open(TEXTS);
  rename('b.txt', 'c.txt');
  rename('a.txt', 'b.txt');
  writeFiles(folder, { 'metadata.csv': table });
  expect(await state()).toEqual(['b.txt|Ann Reed|Ode|1850', 'c.txt|Tom Hale|Elegy|1860']);
});

test('files that exchange names keep the table as it is, and are reported once', async () => {
  const { folder, rename, text } = await open({ ...TEXTS, 'c.txt': 'the third text' });
  const noticeAfterIndexing = async () => {
    const engine = engineOn(folder);
    await engine.call('index', {});
    return engine.call('renameNotice', {});
  };
  for (const [from, to] of ['ax', 'ba', 'xb']) rename(`${from}.txt`, `${to}.txt`);
  expect((await noticeAfterIndexing()).message).toMatch(/^a\.txt and b\.txt have exchanged names/);
  expect(await noticeAfterIndexing()).toBeFalsy();
  expect(text('metadata.csv')).toBe(TABLE);
  // Renumbering is no exchange.
  for (const [from, to] of ['cd', 'bc', 'ab']) rename(`${from}.txt`, `${to}.txt`);
  expect((await noticeAfterIndexing()).message).toMatch(/^Lectio has put the new names of 3 files/);
});
