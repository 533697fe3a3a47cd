import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formulaPenalty } from '../../../src/features/quotations/score/calibration';
import { engineOn, folderOf, writeFiles } from '../../support/corpus';
import { SCRIPTURE } from '../../support/scripture';

const engine = engineOn(folderOf(SCRIPTURE));
const TALES = { source: 'bible', target: 'tales' };
const oneLine = (text) => text.replace(/\s+/g, ' ');
const inWork = async (id, on = engine, sides = TALES) =>
  (await on.call('listQuotations', { ...sides, only: { kind: 'work', id } })).quotations;

test('a work’s quotations are its aligned words, in reading order, each once and without commonplaces', async () => {
  const found = await inWork('tales/parson.txt');
  expect(found.map(({ target, kind }) => [oneLine(target.text), kind])).toEqual([
    ['"Better is a dinner of herbs where love is, than a stalled ox and hatred therewith,"', 'exact'],
    [
      'it is easier for a camel to go through the eye of a needle than for a rich man to enter into the kingdom of God.',
      'exact',
    ],
    ['a soft answer turned away wrath, but that grievous words stirred up anger.', 'altered'],
  ]);
  expect(found.map(({ source, also }) => [source, ...also].map(({ citation }) => citation).sort())).toEqual([
    ['Proverbs 15.17'],
    ['Mark 10.25', 'Matthew 19.24'],
    ['Proverbs 15.1'],
  ]);
  expect(
    found[2].links.filter(({ kind }) => kind !== 'same word').map(({ target, source }) => [target.word, source.word]),
  ).toEqual([
    ['turned', 'turneth'],
    ['stirred', 'stir'],
  ]);
});

test('a quotation is followed through an interruption, old spelling and a scanner’s errors', async () => {
  const [, interrupted, scanned] = await inWork('tales/widow.txt');
  expect(interrupted.source).toMatchObject({ citation: 'Matthew 5.9', loci: ['5.9'] });
  expect(interrupted.target.text).toMatch(/^"Blessed are .* children of God."$/);
  expect(scanned.source.citation).toBe('Psalms 19.1');
  expect(scanned.links).toContainEqual(
    expect.objectContaining({ kind: 'similar spelling', target: expect.objectContaining({ word: 'firmarnent' }) }),
  );
});

test('the list ends by itself: addresses that quote nothing give next to nothing, unless it is loosened', async () => {
  const count = async (threshold) =>
    (await engine.call('traceOverview', { source: 'bible', target: 'addresses', threshold })).totals.quotations;
  expect(await count('normal')).toBeLessThanOrEqual(3);
  expect(await count('loosest')).toBeGreaterThan(20);
});

test('everything against everything gives each reused passage with its quotations, the earliest first', async () => {
  const { quotations, passages } = await engine.call('traceQuotations', { source: '**', target: '**' });
  const herbs = passages.find(({ source }) => source.citation === 'Proverbs 15.17');
  expect(herbs.quotations.map((at) => quotations[at].target.title)).toEqual(['The Parson', 'The Widow']);
  expect(quotations.filter(({ source }) => source.file.startsWith('tales/'))).toEqual([]);
  expect(quotations.filter(({ source, target }) => source.authors[0] === target.authors[0])).toEqual([]);
});

test('what both sides have from a third text is credited to that, and not counted', async () => {
  const sides = { source: 'tales/parson.txt', target: 'tales/widow.txt' };
  expect(await inWork('tales/widow.txt', engine, sides)).toMatchObject([
    { source: { citation: 'Proverbs 15.17' }, also: [{ title: 'The Parson' }], isFromThirdText: true },
  ]);
  expect((await engine.call('traceOverview', sides)).totals).toMatchObject({ quotations: 0, fromThirdTexts: 1 });
});

test.each([
  [{ source: 'homer/**', target: 'tales' }, 'The source is empty'],
  [{ source: '**', target: { kind: 'others' } }, 'The target is empty'],
  [{ source: 'ornus.tess', target: 'tales' }, 'The source is in Latin and the target in English'],
  [{ source: 'tales/widow.txt', target: 'tales/widow.txt' }, 'the same work'],
])('%j is refused in a sentence', async (sides, sentence) => {
  await expect(engine.call('traceOverview', sides)).rejects.toThrow(sentence);
});

test('a source that is later than its target is said to be', async () => {
  const { totals, notes } = await engine.call('traceOverview', { source: 'tales', target: 'bible' });
  expect(totals.quotations).toBe(0);
  expect(notes).toEqual([expect.stringContaining('the source is later than the target')]);
});

test('counts and the margin honour a rejection, and the margin follows an edit, a rename and a restart', async () => {
  const folder = folderOf(SCRIPTURE);
  const own = engineOn(folder);
  const margin = async (on, file, unsaved = {}) =>
    (await on.call('quotedIn', { file, unsaved })).map(({ range, works }) => [range.start.line, works]);
  const lineOf = (verse) =>
    SCRIPTURE['bible/Proverbs.tess'].split('\n').findIndex((line) => line.startsWith(`<kjv ${verse}>`));
  const [herbs, answer] = [lineOf('15.17'), lineOf('15.1')];

  const before = await own.call('traceOverview', { ...TALES, forMargin: true });
  expect(before.passages[0]).toMatchObject({
    passage: { citation: 'Proverbs 15.17' },
    works: 2,
    quoters: ['Ames', 'Bell'],
  });
  expect(before.works.map(({ quotations }) => quotations)).toEqual([3, 3]);
  expect(await margin(own, 'bible/Proverbs.tess')).toEqual([
    [herbs, 2],
    [answer, 1],
  ]);

  const [{ target, source }] = await inWork('tales/widow.txt', own);
  await own.call('saveParallel', { target, source, changes: { verdict: 'rejected' } });
  const after = await own.call('traceOverview', TALES);
  expect(after.totals).toMatchObject({ quotations: 5, rejected: 1 });
  expect(after.works.map(({ quotations }) => quotations)).toEqual([3, 2]);
  const edited = { 'bible/Proverbs.tess': `<kjv 0.1>\tA new first line.\n${SCRIPTURE['bible/Proverbs.tess']}` };
  expect(await margin(own, 'bible/Proverbs.tess', edited)).toEqual([
    [answer + 1, 1],
    [herbs + 1, 1],
  ]);

  renameSync(join(folder, 'bible/Proverbs.tess'), join(folder, 'bible/Wisdom.tess'));
  writeFiles(folder, { 'metadata.csv': SCRIPTURE['metadata.csv'].replace('Proverbs.tess', 'Wisdom.tess') });
  expect(await margin(engineOn(folder), 'bible/Wisdom.tess')).toEqual([
    [answer, 1],
    [herbs, 1],
  ]);
});

test('one author’s works are traced in each other where there is no other, each quotation in one direction', async () => {
  const { quotations } = await engine.call('traceQuotations', { source: 'bible/M*', target: 'bible/M*' });
  const camels = quotations.filter(({ target }) => target.text.includes('camel to go through'));
  expect(camels.map(({ source, target }) => [source.title, target.title].sort())).toEqual([['Mark', 'Matthew']]);
});

test('beside one short tale, ordinary usage tells a reordered saying from everyday phrases', async () => {
  const tale = `She bought a pair of shoes, and told the master of the house that the wind had blown all day long.

The old man was stern with her: you shall pluck out your right eye; yourself cut off your right hand.

In the mean time they came to the other side, and a great many people stood a long way off.
`;
  const bible = Object.entries(SCRIPTURE).filter(([file]) => file.startsWith('bible/'));
  const own = engineOn(folderOf({ ...Object.fromEntries(bible), 'tale.txt': tale }));
  const { quotations } = await own.call('traceQuotations', { source: 'bible', target: 'tale.txt' });
  expect(quotations.map(({ source }) => source.citation)).toEqual(['Matthew 5.29–30']);
});

test('a notice that closes many works is no quotation, however each words it, but a sentence within them is', async () => {
  const copied = 'The heron of the northern marshes stands motionless among withered bulrushes until twilight.';
  const words = SCRIPTURE['addresses/1885.txt'].split(/\s+/);
  const stretch = (at) => words.slice(300 * at, 300 * at + 100).join(' ');
  const files = ['Ames', 'Bell', 'Cole', 'Dunn', 'Eyre', 'Ford'].map((name, at) => [
    `papers/${name}_Paper_${2001 + at}.txt`,
    `${stretch(2 * at)}. ${at < 2 ? copied : ''} ${stretch(2 * at + 1)}. ` +
      `A free copy of this pamphlet and all supplemental engravings may be ordered from the warehouse of ${name}.`,
  ]);
  const unrelated = ['Gray', 'Hale', 'Ives', 'Judd', 'Kent', 'Lowe'].map((name, at) => [
    `notes/${name}_Note_${1990 + at}.txt`,
    stretch(12 + at),
  ]);
  for (const all of [files, [...files, ...unrelated]]) {
    const engine = engineOn(folderOf(Object.fromEntries(all)));
    const { quotations } = await engine.call('traceQuotations', { source: 'papers', target: 'papers' });
    const texts = quotations.map(({ target }) => target.text);
    expect(texts).toContain(copied);
    expect(texts.join()).not.toContain('pamphlet');
  }
});

test('formulas that crowd in just above chance raise the bar, and quotations of all lengths do not', () => {
  const places = (low, high) => (least) => (least < 8 ? low : high);
  expect(formulaPenalty(places(900, 300))).toBe(0);
  expect(formulaPenalty(places(9, 1))).toBe(0);
  expect(formulaPenalty(places(900, 100))).toBeGreaterThan(3);
});
