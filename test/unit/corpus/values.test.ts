import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAuthors, spellingsOf } from '../../../src/corpus/authors';
import { readYear } from '../../../src/corpus/dates';

describe('dates', () => {
  test.each(
    Object.entries({
      '19 BCE': -19,
      '19 B.C.': -19,
      '-19': -19,
      '−19': -19,
      'AD 8': 8,
      '19 a. C.': -19,
      'c. 65': 65,
      '1850c': 1850,
      'c. 19 BC': -19,
      '19 CE': 19,
      '29-19 BC': -29,
      '15 March 44 BC': -44,
      '-0019-01-01': -19,
      'c. 1600': 1600,
      'ca.1600': 1600,
      '[1600?]': 1600,
      '1850-52': 1850,
      '1850–1852': 1850,
      '1898-02': 1898,
      '1851.0': 1851,
      '1,851': 1851,
      '18510304': 1851,
      '4. März 1851': 1851,
      'Spring 1851': 1851,
    }),
  )('%s is %i', (written, year) => expect(readYear(written)).toEqual({ year }));

  test('any day, as Intl writes it in several countries, gives its year', () =>
    fc.assert(
      fc.property(
        fc.date({ min: new Date('1500-01-01'), max: new Date('2020-01-01'), noInvalidDate: true }),
        fc.constantFrom('en-GB', 'en-US', 'de', 'fr', 'it', 'sv'),
        fc.constantFrom('long', 'numeric'),
        (date, locale, month) => {
          const written = date.toLocaleDateString(locale, { day: 'numeric', month, year: 'numeric', timeZone: 'UTC' });
          expect(readYear(locale === 'sv' && month === 'long' ? date.toISOString() : written)).toEqual({
            year: date.getUTCFullYear(),
          });
        },
      ),
    ));

  test.each([
    '1851-02-30',
    '31 April 1851',
    '13/13/1851',
    '0',
    '9999',
    '1850-13',
    '18511',
    '3/4/51',
    'Mar-51',
    '(19)',
    '19th century',
    ...['C19', '19c', '19 c.', '5 c. BC', '18??', '[185?]'],
    'before 1600',
  ])('%s is refused', (written) => expect(readYear(written)).toEqual({ fault: expect.stringContaining(written) }));

  test.each(['', 'n.d.', 'NA', '?'])('“%s” says nothing', (written) => expect(readYear(written)).toEqual({}));
});

describe('authors', () => {
  test.each([
    ['Austen, Jane', ['Austen, Jane']],
    ['Shelley, Mary Wollstonecraft', ['Shelley, Mary Wollstonecraft']],
    ['De la Mare, Walter John', ['De la Mare, Walter John']],
    ['Ann Reed, Tom Hale and J. R. Lee', ['Ann Reed', 'Tom Hale', 'J. R. Lee']],
    ['García Márquez, Gabriel José', ['García Márquez, Gabriel José']],
    ['Vargas Llosa, Jorge Mario Pedro', ['Vargas Llosa, Jorge Mario Pedro']],
    ['Conan Doyle, Arthur Ignatius', ['Conan Doyle, Arthur Ignatius']],
    ['Gabriel García Márquez, Mario Vargas Llosa', ['Gabriel García Márquez', 'Mario Vargas Llosa']],
    ['Ann Reed, Tom Charles', ['Ann Reed', 'Tom Charles']],
    ['Reed, Ann; Hale, T.', ['Reed, Ann', 'Hale, T.']],
    ['Reed, A., Hale, T. B., & Lee, J.', ['Reed, A.', 'Hale, T. B.', 'Lee, J.']],
    [`['Ann Reed', "Tom O'Hale"]`, ['Ann Reed', "Tom O'Hale"]],
    ['Reed A, Hale TB, Lee J.R.', ['Reed A', 'Hale TB', 'Lee J.R.']],
    ['Marx, Karl und Engels, Friedrich', ['Marx, Karl', 'Engels, Friedrich']],
    ['George Gordon, Lord Byron', ['George Gordon, Lord Byron']],
    ['Ann Reed, Earl Miner', ['Ann Reed', 'Earl Miner']],
    ['John Wilmot, Earl of Rochester', ['John Wilmot, Earl of Rochester']],
    ['[Anon.]', []],
    ['Unknown', []],
  ])('%s', (written, authors) => expect(readAuthors(written).authors).toEqual(authors));

  test('a catalogue heading has life dates', () => {
    expect(readAuthors('Virgil, 70-19 B.C.')).toEqual({ authors: ['Virgil'], birth: -70, death: -19 });
    expect(readAuthors('Origen, 185?-254?')).toEqual({ authors: ['Origen'], birth: 185, death: 254 });
    expect(readAuthors('Reed, Ann, d. 1616.')).toEqual({ authors: ['Reed, Ann'], death: 1616 });
    expect(readAuthors('Dickens, Charles (1812-70)')).toEqual({
      authors: ['Dickens, Charles'],
      birth: 1812,
      death: 1870,
    });
  });

  test('each person has one spelling, in any order, and different people stay apart', () => {
    const people = [
      ['Jane Austen', 'Austen, Jane', 'JANE AUSTEN'],
      ['Anne Brontë', 'Bronte, Anne'],
      ['Herbert George Wells', 'Wells, H. G. (Herbert George)', 'H.G. Wells'],
      ['Seneca (the Elder)'],
      ['Seneca'],
      ['Henry James, Jr.'],
      ['Henry James'],
    ];
    fc.assert(
      fc.property(fc.shuffledSubarray(people.flat(), { minLength: people.flat().length }), (names) => {
        const spellings = spellingsOf(names);
        for (const forms of people) for (const form of forms) expect(spellings.get(form)).toBe(forms[0]);
      }),
      { numRuns: 20 },
    );
  });
});
