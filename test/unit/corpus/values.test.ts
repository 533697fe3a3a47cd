import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAuthors, spellingsOf } from '../../../src/corpus/authors';
import { readYear } from '../../../src/corpus/dates';
import { readFileNames } from '../../../src/corpus/metadata/file-names';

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

describe('file names', () => {
  const metadataOf = (...files) => readFileNames(files).get(files[0]).metadata;
  test.each([
    ['a/Dickens_Bleak_House_1853.txt', { authors: ['Dickens'], title: 'Bleak House', year: 1853 }],
    ['Anon_Clara_1864.txt', { authors: [], title: 'Clara', year: 1864 }],
    ['Jane Austen - Emma (1815).epub', { authors: ['Jane Austen'], title: 'Emma', year: 1815 }],
    ['cicero_pseudo.in_sallustium.part.2.tess', { authors: ['Pseudo-Cicero'], title: 'In Sallustium' }],
    ['Pride_and_Prejudice_1813.txt', { title: 'Pride and Prejudice', year: 1813 }],
    ['1862 Lincoln.txt', { title: 'Lincoln', year: 1862 }],
    ['Moby_Dick_1851.txt', { title: 'Moby Dick', year: 1851 }],
    ['Reed et al. - 2019 - On Rivers.pdf', { authors: ['Reed'], title: 'On Rivers', year: 2019 }],
    ['The Raven - Edgar Allan Poe.txt', { authors: ['Edgar Allan Poe'], title: 'The Raven' }],
    ['Tarkington - Alice Adams.txt', { title: 'Tarkington - Alice Adams' }],
    ['Daisy Miller - Henry James.txt', { title: 'Daisy Miller - Henry James' }],
    ['Orwell - 1984 - Chapter 1.txt', { authors: ['Orwell'], title: '1984 - Chapter 1' }],
    ['Boswell - Life of Johnson.txt', { authors: ['Boswell'], title: 'Life of Johnson' }],
    ['Pliny the Younger - Letters.txt', { authors: ['Pliny the Younger'], title: 'Letters' }],
    ['Hamlet - Act 1.txt', { title: 'Hamlet - Act 1' }],
    ['Persuasion - Copy.txt', { title: 'Persuasion - Copy' }],
    ['The Waste Land - Poetry Foundation.txt', { title: 'The Waste Land - Poetry Foundation' }],
    ['Moby_Dick.txt', { title: 'Moby Dick' }],
    ['doc_1234.txt', { title: 'doc 1234' }],
    ['the_part_i_played.txt', { title: 'the part i played' }],
  ])('%s', (file, metadata) => expect(metadataOf(file)).toEqual(metadata));

  test('Author_Title is believed where authors recur', () => {
    expect(metadataOf('Eliot_Adam.txt', 'Eliot_Mill.txt', 'Hardy_Jude.txt', 'Hardy_Tess.txt').authors).toEqual([
      'Eliot',
    ]);
  });

  test.each([
    [undefined, 'Moby_Dick_1851', 'Austen_Emma_1815', 'Dickens_Bleak_House_1853'],
    [undefined, 'Moby_Dick_1851', 'Jane_Eyre_1847', 'Vanity_Fair_1848', 'Wuthering_Heights_1847', 'Emma_1815'],
    [undefined, 'Little_Women_1868', 'Little_Dorrit_1857', 'King_Lear_1606', 'King_John_1596'],
    [['Lyall'], 'Lyall_Donovan_1882', 'Lyall_Derrick_1889'],
    [
      ['Lyall'],
      'Lyall_Donovan_1882',
      'Ouida_Moths_1880',
      'Yonge_Heir_1853',
      'Reade_Cloister_1861',
      'Corelli_Thelma_1887',
    ],
  ])('a first word is an author only on evidence: %s of %s', (authors, ...names) =>
    expect(metadataOf(...names.map((name) => `${name}.txt`)).authors).toEqual(authors),
  );

  test('the other names show on which side of the dash the author stands', () => {
    const calibre = ['Emma - Jane Austen.txt', 'Dracula - Bram Stoker.txt', 'Middlemarch - George Eliot.txt'];
    expect(metadataOf(...calibre).authors).toEqual(['Jane Austen']);
    expect(metadataOf('Donovan - Edna Lyall.txt', ...calibre).authors).toEqual(['Edna Lyall']);
    expect(metadataOf('Daisy Miller - Henry James.txt', ...calibre).authors).toEqual(['Henry James']);
    expect(metadataOf('Donovan - Notes.txt', ...calibre).authors).toBeUndefined();
    expect(metadataOf('Donovan - Edna Lyall.txt', calibre[0]).authors).toBeUndefined();
    expect(metadataOf('Henry James - Daisy Miller.txt', 'Austen - Emma.txt').authors).toEqual(['Henry James']);
    const lives = ['Tomalin - 1997 - Jane Austen', 'Lee - 1996 - Virginia Woolf', 'Ellmann - 1959 - James Joyce'];
    expect(metadataOf(...lives.map((name) => `${name}.pdf`)).authors).toBeUndefined();
    expect(metadataOf('Edna Lyall - Donovan.txt', 'Jane Austen - Emma.txt').authors).toEqual(['Edna Lyall']);
    expect(metadataOf('Tarkington - Alice Adams.txt', 'Austen - Emma.txt').authors).toBeUndefined();
  });

  test('numbers that merely run on are not years', () => {
    expect(metadataOf(...['1851', '1850', '2950', '0007'].map((number) => `wsj_${number}.txt`)).year).toBeUndefined();
  });
});
