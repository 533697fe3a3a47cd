import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';

// Every expected figure is counted from these texts.
const engine = engineOn(
  folderOf({
    'metadata.csv': [
      'file,title,author,year,language',
      'late.tess,Late,Secundus,65,la',
      'early.tess,Early,Primus,-19,la',
      'other.tess,Other,Primus,-19,la',
      'undated.tess,Nameless,,,la',
      'english.txt,English,Smith,1900,en',
    ].join('\n'),
    'early.tess': '<e 1.1>\tArma virumque cano, Troiae qui primus ab oris\n<e 1.2>\tItaliam fato profugus venit\n',
    'other.tess': '<o 1>\tsilva vetus stabat nulla violata securi\n',
    'late.tess': '<l 2.7>\tarmis fata cadunt, et fulgent ARMA,\n<l 2.8>\tuirumque vocant\n',
    'undated.tess': '<u 1>\tarma ferunt\n',
    'english.txt': 'The ship was at sea, and the men\nwere in it. The ships were lost.\n',
  }),
);
const ask = (query) => engine.call('concordance', query);

describe('the concordance', () => {
  test('lists a form in order of date, with the undated last', async () => {
    const { lines, whole, notes } = await ask({ words: 'arma' });
    expect(lines.map(({ date, citation, keyword }) => [date && date.year, citation, keyword])).toEqual([
      [-19, 'Early 1.1', 'Arma'],
      [65, 'Late 2.7', 'ARMA'],
      [null, 'Nameless 1', 'arma'],
    ]);
    expect(lines[1]).toMatchObject({ left: 'armis fata cadunt, et fulgent ', right: ', / uirumque vocant', line: 1 });
    expect(whole).toEqual({
      occurrences: 3,
      words: 28,
      perTenThousand: 30_000 / 28,
      worksUsing: 3,
      works: 4,
      authorsUsing: 2,
      authors: 2,
    });
    expect(notes).toEqual(['Not searched: 1 work in English.']);
  });

  test('takes a word with an apostrophe for English, though French would make two words of it', async () => {
    const mixed = engineOn(
      folderOf({
        'metadata.csv': 'file,language\nen.txt,en\nfr.txt,fr',
        'en.txt': "I don't know, and I don't care.",
        'fr.txt': "C'est un don, et je t'en remercie beaucoup.",
      }),
    );
    expect(await mixed.call('concordance', { words: "don't" })).toMatchObject({
      language: 'en',
      whole: { occurrences: 2 },
    });
  });

  test('begins the common era with the year 1', async () => {
    const files = {
      'metadata.csv': 'file,year\na.txt,19 BCE\nb.txt,AD 3\nc.txt,65',
      'a.txt': 'oak',
      'b.txt': 'oak',
      'c.txt': 'oak',
    };
    const { periods } = await engineOn(folderOf(files)).call('concordance', { words: 'oak' });
    expect(periods[1]).toMatchObject({ from: 1, to: 4, occurrences: 1 });
  });

  test('rates each period by all of its words, and keeps the undated apart', async () => {
    const { periods, undated } = await ask({ words: 'arma' });
    expect(periods).toMatchObject([
      {
        from: -20,
        to: -16,
        occurrences: 1,
        words: 18,
        perTenThousand: 10_000 / 18,
        worksUsing: 1,
        works: 2,
        authors: 1,
      },
      { from: 65, to: 69, occurrences: 1, words: 8, perTenThousand: 1250 },
    ]);
    expect(undated).toMatchObject({ occurrences: 1, words: 2, authors: 0 });
  });

  test('finds a phrase across a line end, a tag and a spelling of v', async () => {
    const { lines } = await ask({ words: 'arma virumque' });
    expect(lines.map(({ citation, keyword }) => [citation, keyword])).toEqual([
      ['Early 1.1', 'Arma virumque'],
      ['Late 2.7–8', 'ARMA, / uirumque'],
    ]);
  });

  test('by stem, says which forms it counted', async () => {
    const { forms, language } = await ask({ words: 'ships', by: 'stem' });
    expect(language).toBe('en');
    expect(forms).toEqual([
      { form: 'ship', occurrences: 1 },
      { form: 'ships', occurrences: 1 },
    ]);
  });

  test('pages and narrows the lines without changing the counts', async () => {
    const page = await ask({ words: 'arma', skip: 1, top: 1 });
    expect([page.lineCount, page.lines.map(({ title }) => title)]).toEqual([3, ['Late']]);
    const undated = await ask({ words: 'arma', within: { undated: true } });
    expect([undated.whole.occurrences, undated.lines.map(({ title }) => title)]).toEqual([3, ['Nameless']]);
  });

  test('finds nothing for an unknown word, and refuses what is no word', async () => {
    expect((await ask({ words: 'arma xyzzy', language: 'la' })).whole.occurrences).toBe(0);
    await expect(ask({ words: ' … ' })).rejects.toThrow('Give a word');
  });

  test('counts a word in word counts, and leaves them out of a phrase and its rate', async () => {
    const page = (seq, counts) => ({
      seq,
      body: { tokenPosCount: Object.fromEntries(Object.entries(counts).map(([word, NN]) => [word, { NN }])) },
    });
    const pages = [page(1, { ship: 3, sea: 2 }), page(2, { ship: 1, the: 4 })];
    const mixed = engineOn(
      folderOf({
        'scan.json': JSON.stringify({ htid: 'a.1', metadata: { title: 'Scan', language: 'eng' }, features: { pages } }),
        'tale.txt': 'The ship was at sea, and the men were in it.',
      }),
    );
    const word = await mixed.call('concordance', { words: 'ship' });
    expect(word.whole).toMatchObject({ occurrences: 5, words: 21 });
    expect(word.lines.map(({ count, right }) => [count, right.slice(0, 4)])).toEqual([
      [3, ''],
      [1, ''],
      [1, ' was'],
    ]);
    const phrase = await mixed.call('concordance', { words: 'the ship' });
    expect(phrase.whole).toMatchObject({ occurrences: 1, words: 11 });
    expect(phrase.notes.join()).toContain('phrases need word order');
  });

  test('takes whole words from a selection, without its tags', async () => {
    const range = { start: { line: 0, character: 40 }, end: { line: 1, character: 11 } };
    expect(await engine.call('selectedWords', { selection: { file: 'late.tess', range } })).toEqual({
      words: 'ARMA uirumque',
      language: 'la',
    });
  });

  test('agrees with a plain scan on random texts, and never runs from one text into the next', async () => {
    const word = fc.constantFrom('alpha', 'beta', 'gamma');
    const texts = fc.sample(
      fc.array(fc.tuple(word, fc.constantFrom(' ', ', ', '. ', '\n\n')), { minLength: 1, maxLength: 60 }),
      8,
    );
    const random = engineOn(
      folderOf({
        ...Object.fromEntries(texts.map((text, i) => [`${i}.txt`, text.flat().join('')])),
        'metadata.csv': `file,language\n${texts.map((_, i) => `${i}.txt,en`).join('\n')}`,
      }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 4 }), async (phrase) => {
        const expected = texts.flatMap((text) =>
          text.filter((_, at) =>
            phrase.every((each, i) => text[at + i]?.[0] === each && (!i || text[at + i - 1][1] !== '. ')),
          ),
        );
        const { whole, lines } = await random.call('concordance', { words: phrase.join(' ') });
        expect([whole.occurrences, lines.length]).toEqual([expected.length, expected.length]);
      }),
      { numRuns: 40 },
    );
  });
});
