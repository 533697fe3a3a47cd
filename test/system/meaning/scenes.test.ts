import { expect, test } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';
import { tinyEncoder } from '../../support/tiny-encoder';
import { HAPPENINGS, taleOf } from '../../unit/meaning/texts';

const NAMES = Object.keys(HAPPENINGS);
const folder = folderOf({ 'tale.txt': taleOf(NAMES), 'fabula.txt': taleOf(NAMES.toReversed(), 1) });
const engine = engineOn(folder);
const describing = (text, options = {}, on = engine) =>
  on.call('findIntertexts', { selection: { text }, method: 'meaning', deeper: false, ...options });
const marked = ({ text, evidence }) => evidence.sentences.map(({ start, end }) => text.slice(start, end));

test.each([
  ['a deathbed scene', 'dying'],
  ['a tempest at sea', 'storm'],
  ['a lawsuit in court', 'trial'],
])('“%s” finds its scene in English and in Latin, though it shares no word with them', async (text, name) => {
  const { results } = await describing(text);
  ['en', 'la'].forEach((language, index) => {
    const best = results.find((result) => result.language === language);
    expect(best.evidence.kind).toBe('scene');
    expect(HAPPENINGS[name][index]).toContain(marked(best)[0]);
  });
  for (const { text } of results) expect(text.split(/\s+/).length).toBeLessThanOrEqual(400);
});

test('a paragraph goes by what happens, not by its names or speech tags', async () => {
  const talk = '"Yes," said Mr. Bucket to Mrs. Snagsby. "No," replied Mrs. Snagsby to Mr. Bucket.\n\n';
  const paragraph = `${talk.repeat(4)}A blaze consumed the building, and sparks flew from the embers.\n`;
  const own = engineOn(folderOf({ 'a.txt': paragraph, 'b.txt': talk.repeat(40) + taleOf(NAMES) }));
  const range = { start: { line: 0, character: 0 }, end: { line: 9, character: 0 } };
  const { results } = await own.call('findIntertexts', {
    selection: { file: 'a.txt', range },
    method: 'meaning',
    deeper: false,
  });
  expect(HAPPENINGS.fire[0]).toContain(marked(results[0])[0]);
});

test('a description of names alone says why it finds nothing', async () => {
  const { results, notes } = await describing('said Mr. Robert to Mary');
  expect(results).toEqual([]);
  expect(notes.join()).toMatch(/names and speech tags do not count/);
});

test('the encoder is offered, and when asked for has a say in the order', async () => {
  // To this encoder, a tempest is a matter of wine.
  const vectors = { '[UNK]': [0, 0.01], '[CLS]': [0, 0], '[SEP]': [0, 0], tempest: [1, 0], wine: [1, 0] };
  const reading = engineOn(folder, { 'lectio.precocity.encoder': folderOf(tinyEncoder(vectors)) });
  const [first, second] = [
    await describing('a tempest', {}, reading),
    await describing('a tempest', { deeper: true }, reading),
  ];
  expect([first.deeper, second.deeper]).toEqual(['available', 'done']);
  const rankOfFeast = ({ results }) => results.findIndex(({ text }) => text.includes('wine'));
  expect(rankOfFeast(second)).toBeLessThan(rankOfFeast(first));
  expect(rankOfFeast(second)).toBeLessThan(3);
});
