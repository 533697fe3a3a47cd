import { expect, test } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';
import { POEMS, VOYAGE } from '../../support/poems';

const [firstBook, secondBook] = VOYAGE.split(/(?=<voy\. 2\.1>)/);
const others = Object.fromEntries(Object.entries(POEMS).filter(([file]) => file !== 'voyage.tess'));
const engine = engineOn(
  folderOf({ ...others, 'elder.voyage.part.1.tess': firstBook, 'elder.voyage.part.2.tess': secondBook }),
);

test('a comparison is mapped by books and words, across the files of a work', async () => {
  const [voyage, war, ...rest] = (await engine.call('findWorks', { among: 'comparable', typed: '' })).items;
  expect(rest).toEqual([]);
  const { source, parallels } = await engine.call('mappedComparison', {
    target: war.id,
    source: voyage.id,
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

test('a passage is read among its neighbours, with its marks, unless the texts have changed', async () => {
  const passage = await engine.call('selectedPassage', { selection: { file: 'war.tess', locus: '1.4' } });
  const marks = [{ start: { line: 3, character: 21 }, end: { line: 3, character: 24 } }];
  const params = { ...passage, marks, before: 1, after: 1, corpus: (await engine.call('index', {})).fingerprint };
  const { lines } = await engine.call('surroundings', params);
  expect(lines.map(({ locus, inPassage }) => [locus, inPassage])).toEqual([
    ['1.3', false],
    ['1.4', true],
    ['1.5', false],
  ]);
  expect(lines[1].pieces).toEqual([
    { text: 'an ancient ', marks: [] },
    { text: 'ash', marks: [0] },
    { text: ' tree trembles on the plain,', marks: [] },
  ]);
  await expect(engine.call('surroundings', { ...params, corpus: 'older' })).rejects.toThrow('have changed');
});
