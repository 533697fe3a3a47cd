import { expect, it } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';
import { habitsOf, inventedCorpus, prose } from '../../support/styles';

const corpus = inventedCorpus();
const engine = engineOn(folderOf(corpus));

it('supports each author’s branch of the tree, and not the order within it', async () => {
  const { texts, branches } = await engine.call('styleTree', { measure: 'cosine' });
  const groups = texts.map(({ authors }) => authors);
  for (const { left, right } of branches) groups.push([...groups[left], ...groups[right]]);
  const supportOf = (size) =>
    branches
      .filter(
        (_, index) => groups[texts.length + index].length === size && new Set(groups[texts.length + index]).size === 1,
      )
      .map(({ support }) => support);
  expect(supportOf(3)).toHaveLength(12);
  expect(Math.min(...supportOf(3))).toBeGreaterThan(0.9);
  expect(Math.min(...supportOf(2))).toBeLessThan(0.7);
});

it('gives the same support whatever the files are called', async () => {
  const rename = (text) => text.replace(/\w+-(\d)\.txt/g, '$1-$&');
  const renamed = Object.fromEntries(Object.entries(corpus).map((entry) => entry.map(rename)));
  const supportsIn = async (each) => (await each.call('styleTree', {})).branches.map(({ support }) => support).sort();
  expect(await supportsIn(engineOn(folderOf(renamed)))).toEqual(await supportsIn(engine));
});

it('shows part of a tree as the cluster about one work', async () => {
  const { texts, around } = await engine.call('styleTree', { around: 'Elm-1.txt', leaves: 3 });
  expect([around.id, texts.map(({ id }) => id)]).toEqual(['Elm-1.txt', ['Elm-0.txt', 'Elm-1.txt', 'Elm-2.txt']]);
});

it('maps three works with all their variation', async () => {
  const { 'Abel-0.txt': a, 'Elm-0.txt': b, 'Jay-0.txt': c } = corpus;
  const { components } = await engineOn(folderOf({ 'a.txt': a, 'b.txt': b, 'c.txt': c })).call('styleMap', {});
  expect(components[0].share + components[1].share).toBeCloseTo(1, 3);
});

it('culls words that too few works use', async () => {
  const texts = { 'a.txt': 'the whale and the sea ', 'b.txt': 'the cat and the sea ', 'c.txt': 'the the dog and and ' };
  const small = engineOn(
    folderOf(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text.repeat(30)]))),
  );
  const wordsAt = async (culling) =>
    (await small.call('styleNearest', { culling })).provenance.settings['commonest words'];
  expect([await wordsAt(0), await wordsAt(60), await wordsAt(100)]).toEqual([6, 3, 2]);
});

it('pairs authors among more works than it takes as references', async () => {
  const rows = Array.from({ length: 800 }, (_, work) => `${work},en,"${prose(habitsOf(work >> 2), 1200, work)}"\n`);
  const { texts } = await engineOn(folderOf({ 'works.csv': `id,language,text\n${rows.join('')}` })).call(
    'styleNearest',
    {},
  );
  const right = texts.filter(({ id, nearest }) => id >> 2 === texts[nearest.index].id >> 2);
  expect(right.length).toBeGreaterThan(760);
});

it('gives no distance where texts have no spread to measure it by', async () => {
  const same = engineOn(
    folderOf({ 'a.txt': corpus['Elm-0.txt'], 'b.txt': corpus['Elm-0.txt'], 'c.txt': corpus['Elm-0.txt'] }),
  );
  for (const measure of ['decorrelated', 'cosine', 'burrows'])
    expect((await same.call('styleNearest', { measure })).texts.map(({ nearest }) => nearest.distance)).toEqual([
      null,
      null,
      null,
    ]);
  await expect(same.call('styleMap', {})).rejects.toThrow(/differ too little/);
});

it('leads from a work, an author or a period to its texts', async () => {
  const engine = engineOn(folderOf(inventedCorpus(200)));
  const files = async (query) =>
    (await engine.call('styleTexts', { language: 'en', ...query })).map(({ file }) => file);
  expect(await files({ unit: 'works', ids: ['Elm-1.txt'] })).toEqual(['Elm-1.txt']);
  for (const query of [{ unit: 'authors', ids: ['Birch'] }, { years: { from: 1710, to: 1739 } }])
    expect(await files(query)).toEqual(['Birch-0.txt', 'Birch-1.txt', 'Birch-2.txt']);
  await expect(files({ unit: 'works', ids: ['gone.txt'] })).rejects.toThrow(/Update the report/);
});
