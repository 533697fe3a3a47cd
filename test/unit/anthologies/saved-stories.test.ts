import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collectionOf, scanOf, STORIES } from '../../support/anthology';
import { engineOn, folderOf, writeFiles } from '../../support/corpus';

const scan = scanOf();
const titles = STORIES.map(({ title }) => title);
const fixture = (name) => readFileSync(`test/fixtures/formats/${name}`);

function open(files) {
  const folder = folderOf(files);
  const engine = engineOn(folder);
  const view = (file) => engine.call('anthology', { file });
  return {
    folder,
    engine,
    view,
    async accept(file, edit = (parts) => parts, draft = false) {
      const { sha1, revision, parts } = await view(file);
      await engine.call('saveStories', { divisions: [{ file, sha1, revision, parts: edit(parts), draft }] });
      if (!draft) await engine.call('acceptStories', { files: [file] });
    },
    index: async () => ({ ...(await engine.call('index', {})), documents: await engine.call('documents', {}) }),
  };
}

test('accepted stories replace the volume, and take no author or year from its record, its name or the table', async () => {
  const file = 'Gull_Tales_1970.json';
  const { accept, index, folder } = open({
    [file]: scan.json,
    'metadata.csv': `file,author,year\n${file},Edith Gull,1970\n`,
  });
  await accept(file, undefined, true);
  expect((await index()).documents).toMatchObject([{ authors: ['Edith Gull'], date: { year: 1970 }, ordered: false }]);

  await accept(file, ([first, ...others]) => [{ ...first, authors: ['Ann Reed'], year: 1951 }, ...others]);
  const expected = titles.map((title, i) => ({
    title,
    words: scan.words[i],
    authors: i ? [] : ['Ann Reed'],
    date: i ? null : { year: 1951 },
    birth: null,
  }));
  expect(await index()).toMatchObject({ works: 4, documents: expected, problems: [] });

  renameSync(join(folder, file), join(folder, 'renamed.json'));
  expect((await index()).documents).toMatchObject(expected);
});

test('a half-title goes to no story', async () => {
  const { json, words } = scanOf(STORIES, { halfTitles: true });
  const { accept, index } = open({ 'a.json': json });
  await accept('a.json');
  expect((await index()).documents.map((each) => each.words)).toEqual(words);
});

test('another volume under the same name is not split by the old boundaries', async () => {
  const { accept, index, folder, view } = open({ 'a.json': scan.json });
  await accept('a.json');
  writeFiles(folder, { 'a.json': scanOf(STORIES.slice(1), { id: 'test.2' }).json });
  expect(await index()).toMatchObject({ works: 1, problems: [{ message: expect.stringContaining('another volume') }] });
  expect((await view('a.json')).state).toBe('proposed');
});

test('boundaries in a full text follow edits, and one whose words are gone is flagged', async () => {
  const text = collectionOf();
  const { accept, index, folder, view, engine } = open({ 'a.txt': text });
  const { sha1, parts } = await view('a.txt');
  await accept('a.txt');
  const before = (await index()).documents;
  expect(before.map(({ title }) => title)).toEqual(titles);
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe(text);

  writeFiles(folder, { 'a.txt': `A new note.\n\n${text}`.replaceAll('\n', '\r\n') });
  expect((await index()).documents).toEqual(before);
  await expect(engine.call('saveStories', { divisions: [{ file: 'a.txt', sha1, parts }] })).rejects.toThrow(
    'has changed',
  );

  writeFiles(folder, { 'a.txt': text.replace('HARVEST', 'REAPING') });
  expect(await index()).toMatchObject({
    works: 1,
    problems: [{ file: 'a.txt', message: expect.stringContaining('“Harvest”') }],
  });
  expect(await view('a.txt')).toMatchObject({
    state: 'draft',
    parts: [{}, {}, {}, { isLost: true, start: parts[3].start }],
  });

  renameSync(join(folder, 'a.txt'), join(folder, 'b.txt'));
  expect((await index()).problems).toMatchObject([{ file: 'b.txt', message: expect.stringContaining('“Harvest”') }]);
  await accept('b.txt');
  expect(await index()).toMatchObject({ works: 4, problems: [] });
});

test('a reprint is counted once, for as long as the other printing is there and the scholar agrees', async () => {
  const others = [5, 6].map((theme) => ({ title: 'Harvest', theme, names: [`Hugo${'xy'[theme - 5]}`], pages: 11 }));
  const second = scanOf([others[0], { ...STORIES[1], title: 'The Lodger' }, others[1]], {
    id: 'test.2',
    halfTitles: true,
  });
  const { accept, index, folder } = open({ 'a.json': scan.json, 'b.json': second.json });
  await accept('a.json');
  await accept('b.json', (parts) => parts.with(1, { ...parts[1], year: 1940 }));
  const { works, documents } = await index();
  expect([works, documents.length]).toEqual([6, 7]);
  expect(documents[1]).toMatchObject({ title: 'A Winter Guest', date: { year: 1940 } });

  await accept('b.json', (parts) => parts.with(1, { ...parts[1], sameStory: false }));
  expect((await index()).works).toBe(7);
  await accept('b.json', (parts) => parts.with(1, { ...parts[1], sameStory: undefined }));
  rmSync(join(folder, 'a.json'));
  expect((await index()).works).toBe(3);
});

test('refitting moves the proposal towards the corrections, and can be undone', async () => {
  const { accept, engine, view } = open({ 'a.json': scanOf(STORIES, { heads: false }).json });
  await expect(engine.call('refitStories', {})).rejects.toThrow('Accept one first');
  const confidence = async () => (await view('a.json')).proposal.steps[scan.starts[1] - 1].confidence;
  const shipped = await confidence();
  await accept('a.json', (parts) => parts.slice(0, 1));
  expect(await engine.call('refitStories', {})).toBe(1);
  expect(await confidence()).toBeLessThan(shipped / 2);
  await engine.call('forgetStoryRefit', {});
  expect(await confidence()).toBe(shipped);
});

test('version 1 of both files opens, and what was added by hand survives a save', async () => {
  const { index, accept, folder, view } = open({
    'coast.json': scan.json,
    'tales.txt': 'SALT\n\nIt was dry. AGAIN it was.\n\nAGAIN\n\nIt was wet.\n',
    '.lectio/stories.json': fixture('stories-1.json'),
    '.lectio/story-weights.json': fixture('story-weights-1.json'),
  });
  const { works, documents } = await index();
  expect(works).toBe(3);
  expect(documents.map(({ words }) => words)).toEqual([scan.words[0] - 120, scan.words[1], 7, 4]);
  expect(documents[2]).toMatchObject({ authors: ['Ann Reed'], date: { year: 1951 } });
  expect(await view('coast.json')).toMatchObject({
    refittedOn: 3,
    proposal: { parts: [{ start: 7 }, { setAside: true }] },
  });
  await accept('coast.json');
  expect(readFileSync(join(folder, '.lectio/stories.json'), 'utf8')).toContain('added by hand');
});

test('a damaged file of stories is reported and left alone; a file outside the corpus is not opened', async () => {
  const { index, accept, folder, view } = open({ 'a.json': scan.json, '.lectio/stories.json': '{"volumes": [' });
  expect(await index()).toMatchObject({ works: 1, problems: [{ file: '.lectio/stories.json' }] });
  await expect(accept('a.json')).rejects.toThrow('damaged');
  expect(readFileSync(join(folder, '.lectio/stories.json'), 'utf8')).toBe('{"volumes": [');
  await expect(view('../a.json')).rejects.toThrow('not a text of this corpus');
});

test('a story has one title, author and year, wherever they are edited, and keeps its id and its row', async () => {
  const table = 'file,id,author,genre\na.txt,a.txt#harvest,Ann Reed,idyll\n';
  const { accept, index, folder, view, engine } = open({ 'a.txt': collectionOf(), 'metadata.csv': table });
  const id = 'a.txt#harvest';
  await accept('a.txt');
  await engine.call('editMetadata', { ids: [id], column: 'year', value: '1951' });
  await index();
  expect((await view('a.txt')).parts[3]).toMatchObject({ title: 'Harvest', authors: ['Ann Reed'], year: 1951 });

  await accept('a.txt', (parts) => parts.with(3, { ...parts[3], title: 'Reaping', authors: ['Tom Hale'] }));
  await engine.call('editMetadata', { ids: [id], column: 'title', value: 'The Reaping' });
  const { documents, problems } = await index();
  expect([documents[3], problems]).toMatchObject([
    { id, title: 'The Reaping', authors: ['Tom Hale'], date: { year: 1951 }, columns: { genre: 'idyll' } },
    [],
  ]);
  expect(readFileSync(join(folder, 'metadata.csv'), 'utf8')).toBe(table.replace('Ann Reed', 'Tom Hale'));
  const line = (await engine.call('documentStart', { id })).line;
  expect(line).toBe((await view('a.txt')).parts[3].start - 1);
  expect(await engine.call('workAtLine', { ids: documents.map((each) => each.id), line: line + 3 })).toBe(id);
});
