import { describe, expect, test } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';
import { EPIC, HAPPENINGS, taleOf } from './texts';

const pairsOf = ({ evidence }) =>
  evidence.links.map(({ target, source, kind }) => `${target.word} ~ ${source.word}: ${kind}`);

describe('Greek, Latin and English in one folder', () => {
  const engine = engineOn(
    folderOf({ ...EPIC, 'conte.txt': 'Les feuilles tombent dans la forêt, et le vent les emporte avec lui.' }),
  );
  const find = (file, locus, options = {}) => engine.call('findIntertexts', { selection: { file, locus }, ...options });
  const firstIn = ({ results }, language) => results.find((result) => result.language === language);

  test('Juno’s anger finds Hera’s, with both pairs named and marked', async () => {
    const found = await find('vergil.tess', '1.4');
    const best = firstIn(found, 'grc');
    expect([best.locus, best.relation]).toEqual(['1.10', 'sources']);
    expect(pairsOf(best)).toEqual(expect.arrayContaining(['iram ~ χόλος: translation', 'Iunonis ~ Ἥρης: same name']));
    for (const { source, target } of best.evidence.links) {
      expect(best.text.slice(source.start, source.end)).toBe(source.word);
      expect(found.target.text.slice(target.start, target.end)).toBe(target.word);
    }
    expect([...new Set(found.groups.map(({ language }) => language))]).toEqual(['la', 'grc', 'en']);
  });

  test.each([
    ['vergil.tess', '1.5', 'grc', '1.4'],
    ['homer.tess', '1.4', 'la', '1.5'],
    ['homer.tess', '1.6', 'la', '1.7'],
    ['vergil.tess', '1.9', 'en', '1.1'],
  ])('%s %s finds in %s line %s', async (file, locus, language, expected) => {
    expect(firstIn(await find(file, locus), language).locus).toBe(expected);
  });

  test('English leaves are those of trees', async () => {
    expect(pairsOf(firstIn(await find('milton.tess', '1.1'), 'la'))).toContain('leaves ~ folia: translation');
  });

  test('a fourth language is left out, with the reason', async () => {
    const { results, notes } = await find('vergil.tess', '1.9');
    expect(results.filter(({ language }) => language === 'fr')).toEqual([]);
    expect(notes.join()).toMatch(/French were not searched/);
  });

  test('unsaved text is searched as it stands', async () => {
    const selection = {
      file: 'vergil.tess',
      locus: '1.1',
      unsavedText: '<verg 1.1>\tAurora roseis digitis apparuit\n',
    };
    expect(firstIn(await engine.call('findIntertexts', { selection }), 'grc').locus).toBe('1.3');
  });

  test('two works are compared across languages', async () => {
    const { parallels } = await engine.call('compareWorks', { target: 'vergil.tess', source: 'homer.tess' });
    expect(parallels.flatMap(pairsOf)).toContain('terque ~ τρὶς: translation');
  });
});

test('a name that no dictionary has is matched by its spelling', async () => {
  const greek = `${EPIC['homer.tess']}<hom 1.11>\tκαὶ τότε Φοινοδάμαξ ἦλθεν\n`;
  const latin = `${EPIC['vergil.tess']}<verg 1.10>\thic erat et Phoenodamax\n`;
  const engine = engineOn(folderOf({ ...EPIC, 'homer.tess': greek, 'vergil.tess': latin }));
  const { results } = await engine.call('findIntertexts', {
    selection: { file: 'vergil.tess', locus: '1.10' },
    languages: 'others',
  });
  expect(results.flatMap(pairsOf)).toContain('Phoenodamax ~ Φοινοδάμαξ: same name');
});

test('a translation is set apart, and an imitation with the same scenes in another order is not', async () => {
  const names = Object.keys(HAPPENINGS);
  const engine = engineOn(
    folderOf({
      'fabula.txt': taleOf(names, 1),
      'version.txt': taleOf(names),
      'imitation.txt': taleOf(names.toReversed()),
    }),
  );
  const at = { line: 100, character: 0 };
  const selection = { file: 'fabula.txt', range: { start: at, end: at } };
  const { results } = await engine.call('findIntertexts', { selection, languages: 'others' });
  const relationsOf = (file) => results.filter((result) => result.file === file).map(({ relation }) => relation);
  expect(relationsOf('version.txt')).toEqual(['translations']);
  expect(new Set(relationsOf('imitation.txt'))).toEqual(new Set(['unordered']));
});
