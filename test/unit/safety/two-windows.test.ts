import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scanOf } from '../../support/anthology';
import { engineOn, folderOf } from '../../support/corpus';
import { notebookOn } from '../../support/notebook';
import { POEMS } from '../../support/poems';
import { themedFiles } from '../../support/themes';

// In each test both windows begin from the same state, and the second saves after the first.
const ASH = [
  ['war.tess', 3],
  ['voyage.tess', 2],
];

test('a note is neither replaced nor removed unseen', async () => {
  const { link, engine, after } = notebookOn(POEMS);
  const { id } = await link(...ASH, { note: 'A simile.' });
  const was = { note: 'A simile.' };
  const change = (changes) => engine.call('changeEntry', { id, changes });
  await change({ note: 'From Homer.', was });

  await expect(change({ note: 'From Ennius.', was })).rejects.toThrow('changed elsewhere, to “From Homer.”');
  await expect(change({ note: '', was })).rejects.toThrow('changed elsewhere');
  await expect(link(...ASH, { note: 'Never seen in the notebook.' })).rejects.toThrow('changed elsewhere');
  await expect(engine.call('removeEntry', { id, was })).rejects.toThrow('changed elsewhere');
  await change({ note: 'A simile. ', tags: ['trees'], verdict: 'rejected', was });
  expect(await after()).toMatchObject([{ note: 'From Homer.', tags: ['trees'], verdict: 'rejected' }]);

  await change({ note: 'From both.', was: { note: 'From Homer.' } });
  await expect(engine.call('removeEntry', { id, was: { note: 'From both.' } })).rejects.toThrow('“trees”');
  await engine.call('removeEntry', { id, was: { note: 'From both.', tags: ['trees'] } });
  expect(await after()).toEqual([]);
});

test('tags keep what each window added and removed', async () => {
  const { link, after } = notebookOn(POEMS);
  const was = { tags: ['ash', 'oak', 'elm'] };
  await link(...ASH, was);
  await link(...ASH, { tags: ['ash', 'oak', 'first'], was });
  await link(...ASH, { tags: ['ash', 'elm', 'second'], was });
  expect((await after())[0].tags.sort()).toEqual(['ash', 'first', 'second']);
});

test('a topic’s name is not replaced unseen', async () => {
  const engine = engineOn(folderOf(themedFiles()), { 'lectio.topics.count': 5 });
  const name = (params) => engine.call('nameTopic', { topic: 0, iterations: 20, ...params });
  await name({ name: 'Railways' });
  await expect(name({ name: 'Trains' })).rejects.toThrow('changed elsewhere, to “Railways”');
  await expect(name({ name: '', was: 'Roads' })).rejects.toThrow('changed elsewhere');
  await name({ name: 'Trains', was: 'Railways' });
  expect((await engine.call('topics', { iterations: 20 })).topics[0].name).toBe('Trains');
});

test('a cell is not replaced unseen, even one that Lectio cannot read or that was empty', async () => {
  const folder = folderOf({ 'a.txt': 'Oak.', 'b.txt': 'Ash.', 'metadata.csv': 'file,Date\na.txt,19th century\n' });
  const engine = engineOn(folder);
  const cells = { ids: ['a.txt', 'b.txt'], column: 'year' };
  const was = await engine.call('metadataCells', cells);
  expect(was).toEqual(['19th century']);
  for (const id of cells.ids) {
    const edit = (value) => engine.call('editMetadata', { ids: [id], column: 'year', value, was });
    await edit('c. 1850');
    await expect(edit('1860')).rejects.toThrow(/changed elsewhere, to “c. 1850”.*You typed: 1860/);
  }
  expect(readFileSync(join(folder, 'metadata.csv'), 'utf8')).toBe('file,Date\na.txt,c. 1850\nb.txt,c. 1850\n');
  await engine.call('index', {});
  expect(await engine.call('metadataCells', cells)).toEqual(['c. 1850']);
});

test('a volume’s stories are not replaced unseen, but a new reprint of one is no hindrance', async () => {
  const engine = engineOn(folderOf({ 'a.json': scanOf().json, 'b.json': scanOf(undefined, { id: 'test.2' }).json }));
  const view = (file) => engine.call('anthology', { file });
  const retitle = async (from, title) => {
    const parts = from.parts.with(0, { ...from.parts[0], title });
    const [revision] = await engine.call('saveStories', { divisions: [{ ...from, parts }] });
    await engine.call('acceptStories', { files: [from.file] });
    return { ...from, revision };
  };
  const proposed = await view('a.json');
  const first = await retitle(proposed, 'First');
  await expect(retitle(proposed, 'Second')).rejects.toThrow('changed elsewhere');
  await retitle(await view('b.json'), 'Reprinted');
  expect((await view('a.json')).parts[0]).toMatchObject({ title: 'First', sameStory: expect.any(String) });

  await retitle(first, 'Third');
  await expect(retitle(first, 'Fourth')).rejects.toThrow('changed elsewhere');
  expect((await view('a.json')).parts[0].title).toBe('Third');
});
