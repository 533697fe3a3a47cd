import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { engineOn, folderOf, writeFiles } from '../../support/corpus';
import { POEMS, VOYAGE } from '../../support/poems';

const [firstBook, secondBook] = VOYAGE.split(/(?=<voy\. 2\.1>)/);
const others = Object.fromEntries(Object.entries(POEMS).filter(([file]) => file !== 'voyage.tess'));
const engine = engineOn(
  folderOf({ ...others, 'elder.voyage.part.1.tess': firstBook, 'elder.voyage.part.2.tess': secondBook }),
);

test('a comparison is mapped by books and words, across the files of a work', async () => {
  const [voyage, ...rest] = (await engine.call('sideChoices', { typed: 'voyage' })).items;
  expect(rest).toEqual([]);
  const { source, parallels } = await engine.call('mappedComparison', {
    target: 'war.tess',
    source: voyage.side,
    method: 'fused',
    top: 2,
  });
  // Counted in the poem: its lines have 7, 8, 8, 8 and 8 words, then 7, 7, 7 and 8.
  expect(source.divisions).toEqual([
    { label: '1', start: 0, end: 39 },
    { label: '2', start: 39, end: 68 },
  ]);
  expect(parallels.map(({ at }) => at.source)).toEqual([
    { word: 15, division: 0 },
    { word: 53, division: 1 },
  ]);
});

test('a folder is compared as one work, and a saying that it has twice is listed once', async () => {
  const again = VOYAGE.replaceAll('voy.', 'log.').replace('on the ridge', 'on the hill');
  const own = engineOn(folderOf({ 'war.tess': POEMS['war.tess'], 'sea/log.tess': again, 'sea/voyage.tess': VOYAGE }));
  const { source, parallels } = await own.call('mappedComparison', {
    target: 'war.tess',
    source: 'sea',
    method: 'fused',
    top: 9,
  });
  expect(source.divisions.map(({ start, end }) => [start, end])).toEqual([
    [0, 68],
    [68, 136],
  ]);
  const ash = parallels.filter(({ target, source: { locus } }) => target.locus === '1.4' && locus === '1.3');
  expect(ash.map(({ source: { file }, also }) => [file, ...also.map((each) => each.file)].sort())).toEqual([
    ['sea/log.tess', 'sea/voyage.tess'],
  ]);
});

test('a passage is read among its neighbours, with its marks, after an edit and a rename too', async () => {
  const folder = folderOf(POEMS);
  const own = engineOn(folder);
  const query = { target: 'war.tess', source: 'voyage.tess', method: 'fused', top: 1 };
  const {
    parallels: [{ target: passage }],
    sides,
  } = await own.call('mappedComparison', query);
  const marks = [{ start: { line: 3, character: 21 }, end: { line: 3, character: 24 } }];
  const expectAsh = async () => {
    const { lines } = await own.call('surroundings', { passage, marks, before: 1, after: 1 });
    expect(lines.map(({ locus, pieces }) => [locus, pieces[0].inPassage])).toEqual([
      ['1.3', false],
      ['1.4', true],
      ['1.5', false],
    ]);
    expect(lines[1].pieces.map((piece) => [piece.text, piece.marks])).toEqual([
      ['an ancient ', []],
      ['ash', [0]],
      [' tree trembles on the plain,', []],
    ]);
  };
  await expectAsh();
  writeFiles(folder, { 'war.tess': `<war 1.0>\tHere is a new first line.\n${POEMS['war.tess']}` });
  await own.call('index', {});
  await expectAsh();
  renameSync(join(folder, 'war.tess'), join(folder, 'battle.tess'));
  await own.call('index', {});
  await expectAsh();
  const again = await own.call('mappedComparison', { ...query, ...sides });
  expect(again.parallels[0].target).toMatchObject({ file: 'battle.tess', locus: '1.4' });
});
