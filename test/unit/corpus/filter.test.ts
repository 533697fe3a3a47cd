import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCondition, writeCondition } from '../../../src/corpus/conditions';
import { subcorpusTest } from '../../../src/corpus/filter';

const work = (id, authors, year, language, columns) => ({
  id,
  title: `The ${id}`,
  authors,
  date: year && { year, kind: 'work' },
  birth: null,
  death: null,
  language,
  columns,
  words: 9,
  documents: [{ info: { file: `${language}/${id}.txt` } }],
});
const works = [
  work('a', ['Vergil'], -19, 'la', { genre: 'Epic', citations: '9' }),
  work('b', ['Anne Brontë', 'Tom Hale'], 1848, 'en', { genre: 'novel; epic', citations: '10' }),
  { ...work('c', [], 1881, 'en', {}), date: { year: 1881, kind: 'edition' } },
];
const chosen = (...conditions) =>
  works
    .filter(subcorpusTest(conditions, works))
    .map(({ id }) => id)
    .join('');

test.each(
  Object.entries({
    'year<1900': 'ab',
    'Date ≥ 1848': 'b',
    'year=100 BCE..14': 'a',
    'year=1800-1899': 'b',
    '1800 to 1899': 'b',
    'year=between 1800 and 1850': 'b',
    'year=70 to 19 BCE': 'a',
    'year=100 BCE – 14 CE': 'a',
    '<1800': 'a',
    'citations=10 to 20': 'b',
    'year=': 'c',
    'year!=': 'ab',
    'edition year<1900': 'c',
    'genre=epic': 'ab',
    'genre != novel': 'ac',
    'genre="novel"': 'b',
    'citations>9': 'b',
    'citations=9.0': 'a',
    'author=Bronte, Anne': 'b',
    'authors~hale|verg': 'ab',
    'language=Latin': 'a',
    'language=en': 'bc',
    'folder=la': 'a',
    'id!=a|b': 'c',
  }),
)('%s chooses %s', (condition, ids) => expect(chosen(condition)).toBe(ids));

test('all conditions must hold', () => expect(chosen('genre=epic', 'year>0')).toBe('b'));

test.each(
  Object.entries({
    'venue=Vis': /no work has a column “venue”.*genre/i,
    epic: /a column, a sign and a value/,
    'year<soon': /“soon” is not a year/,
    'year=1850s': /1800 to 1899/,
    'genre<3': /holds no numbers/,
    'year<': /must follow/,
    'genre=epic and year<1900': /each condition by itself/,
  }),
)('%s is refused', (condition, message) => expect(() => chosen(condition)).toThrow(message));

test('a condition that Lectio writes reads back as the same values', () =>
  fc.assert(
    fc.property(
      fc.array(
        fc.string({ minLength: 1 }).filter((value) => value === value.trim()),
        { minLength: 1 },
      ),
      (values) => {
        expect(readCondition(writeCondition('title', '=', values))).toEqual({
          column: 'title',
          test: '=',
          isNegated: false,
          values,
        });
      },
    ),
  ));

test('thousands are read in a column of counts, and elsewhere a doubtful number is named, not passed over', () => {
  const passing = (column, cells) => {
    const all = cells.map((cell) => work(cell, [], 1900, 'en', { [column]: cell }));
    return all.filter(subcorpusTest([`${column}>1000`], all)).map(({ id }) => id);
  };
  for (const many of ['12,000', '12.000', '12 000']) expect(passing('citations', [many, '40', 'n/a'])).toEqual([many]);
  expect(passing('citations', ['12.000', '0.5'])).toEqual([]);
  expect(() => passing('price', ['12,000', '40'])).toThrow('“12,000” may have decimals or thousands');
});
