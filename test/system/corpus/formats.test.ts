import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { WRITERS } from '../../support/formats.mjs';
import { read, readOne, tokensOf, wordsOf } from '../../support/reading';

const word = fc.constantFrom('oak', 'Harbour', 'café', 'naïve', 'stars', 'the', 'Æneas', 'über', 'bell');
const gap = fc.constantFrom(' ', ', ', '. ', ' & ', ' "', '; ', ' < ', ' (');
const paragraphs = fc.array(fc.array(fc.tuple(gap, word), { minLength: 1, maxLength: 30 }), {
  minLength: 1,
  maxLength: 6,
});
const textOf = (paragraph) => `Lo${paragraph.flat().join('')}`;
const expectedWords = (all) => all.flatMap((paragraph) => ['Lo', ...paragraph.map(([, each]) => each)]).join(' ');

describe.each(Object.keys(WRITERS))('%s', (file) => {
  test('gives back the words that were saved, each at its own offset', () =>
    fc.assert(
      fc.asyncProperty(paragraphs, async (all) => {
        const { documents, problems } = await read(file, WRITERS[file](all.map(textOf)));
        expect(problems).toEqual([]);
        expect(documents.map(wordsOf).join(' ')).toBe(expectedWords(all));
      }),
      { numRuns: 25 },
    ));

  test('damaged anywhere, it gives a problem or spans that are in order and within the text', () => {
    const whole = Buffer.from(WRITERS[file](['The oak & the bell.', 'A café by the harbour.']));
    return fc.assert(
      fc.asyncProperty(fc.nat(whole.length), fc.nat(40), fc.string(), async (at, cut, inserted) => {
        const damaged = Buffer.concat([whole.subarray(0, at), Buffer.from(inserted), whole.subarray(at + cut)]);
        const { documents, problems } = await read(file, damaged);
        for (const { message } of problems) expect(message).not.toMatch(/undefined|is not a function/);
        for (const { text, markup = [], verse = [], loci = [], body } of documents) {
          for (const spans of [
            markup,
            verse,
            body ? [body] : [],
            loci.map(({ offset }) => ({ start: offset, end: offset })),
          ]) {
            const bounds = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length];
            expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
          }
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe('text as it is saved', () => {
  const SAVINGS = {
    'UTF-8 with a mark': ['utf-8', true, 'file'],
    'UTF-16LE with a mark': ['utf-16le', true, 'file'],
    'UTF-16BE with a mark': ['utf-16be', true, 'file'],
    'UTF-16LE without': ['utf-16le', false, 'reading'],
    'Windows-1252': ['windows-1252', false, 'reading'],
  };
  test.each(Object.entries(SAVINGS))('%s reads as plain UTF-8 does', (_, [encoding, addBOM, view]) =>
    fc.assert(
      fc.asyncProperty(paragraphs, fc.constantFrom('\n', '\r\n'), async (all, lineEnd) => {
        const text = `It’s “so” — said the old man, who had been there through the whole of that winter. ${all.map(textOf).join(lineEnd)}`;
        expect(await readOne('a.txt', iconv.encode(text, encoding, { addBOM }))).toMatchObject({ text, view });
      }),
      { numRuns: 25 },
    ),
  );

  test('any valid UTF-8 is itself, whatever it begins with', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom('BM', 'MZ', 'ID3', 'GIF89a', 'Ã©', 'A'),
        fc.string({ unit: 'grapheme' }),
        async (start, rest) => {
          expect((await readOne('a.txt', start + rest)).text).toBe(start + rest);
        },
      ),
    ));

  test('UTF-8 with a stray byte is read, and the place is named', async () => {
    const bytes = Buffer.concat([Buffer.from('It’s déjà “late”,\n'.repeat(9)), Buffer.of(0xe9, 32)]);
    expect(await read('a.txt', bytes)).toMatchObject({
      documents: [{ text: expect.stringMatching(/^It’s déjà/) }],
      problems: [{ line: 10 }],
    });
  });

  // Mácha's Máj and Mickiewicz's Pan Tadeusz.
  test.each(['windows-1250', 'iso-8859-2'])('Czech and Polish in %s keep their accents', async (encoding) => {
    for (const text of [
      'Byl pozdní večer, první máj, večerní máj, byl lásky čas. Hrdliččin zval ku lásce hlas, kde borový zaváněl háj. O lásce šeptal tichý mech; květoucí strom lhal lásky žel, svou lásku slavík růži pěl, růžinu jevil vonný vzdech.',
      'Litwo! Ojczyzno moja! ty jesteś jak zdrowie: ile cię trzeba cenić, ten tylko się dowie, kto cię stracił. Dziś piękność twą w całej ozdobie widzę i opisuję, bo tęsknię po tobie. Panno święta, co Jasnej bronisz Częstochowy i w Ostrej świecisz Bramie!',
    ])
      expect((await readOne('a.txt', iconv.encode(text, encoding))).text).toBe(text);
  });

  test.each([
    ['windows-1251', 'Все счастливые семьи похожи друг на друга, каждая несчастливая семья несчастлива по-своему.'],
    ['windows-1253', 'Μια φορά κι έναν καιρό ήταν ένας βασιλιάς που είχε τρεις κόρες.'],
    [
      'windows-1254',
      'Kapıyı açtı ve dışarı çıktı. Sokakta kimse yoktu, ama ışıklar hâlâ yanıyordu ve çocuklar uyuyordu. Yaşlı adam yavaş yavaş köşeye doğru yürüdü ve orada bir süre bekledi.',
    ],
    [
      'macintosh',
      'El niño preguntó a su madre por qué la montaña estaba tan lejos, y ella le respondió que mañana irían juntos a verla después de la comida, cuando el sol estuviera más bajo en el cielo.',
    ],
    ['big5', '有朋自遠方來，不亦樂乎？人不知而不慍，不亦君子乎'],
    ['shift_jis', '吾輩は猫である。名前はまだ無い。'],
    ['windows-1252', 'file;author\na.txt;Müller\nb.txt;Gómez'],
  ])('%s is read', async (encoding, text) =>
    expect(await read('a.txt', iconv.encode(text, encoding))).toMatchObject({ documents: [{ text }], problems: [] }),
  );

  test.each([
    ['windows-1250', 'Karel Čapek: Věc'],
    ['cp850', 'Thérèse Raquin'],
  ])('a few words in %s are named as doubtful', async (encoding, text) =>
    expect((await read('a.txt', iconv.encode(text, encoding))).problems[0].message).toMatch(/too few words to tell/),
  );

  test('one accent late in a long Windows-1252 file is read', async () => {
    const text = `${'the oak and the bell '.repeat(20_000)}café au lait`;
    expect((await readOne('a.txt', iconv.encode(text, 'windows-1252'))).text.slice(-12)).toBe('café au lait');
  });

  test.each([
    ['decomposed accents', 'a nai\u0308ve cafe\u0301', 'a naïve café'],
    ['curly apostrophes', 'don’t go', "don't go"],
    ['long s and ligatures', 'the ﬁrſt ﬂower', 'the first flower'],
    ['a word broken at a line end', 'an exam-\r\nple of it', 'an example of it'],
  ])('%s make the same words', async (_, saved, clean) => {
    const [odd, plain] = [tokensOf(await readOne('a.txt', saved)), tokensOf(await readOne('a.txt', clean))];
    expect(odd.map(({ form }) => form)).toEqual(plain.map(({ form }) => form));
    expect(odd.map(({ shown }) => shown).join(' ')).toBe(saved);
  });

  test.each([
    ['binary', Buffer.from(Array.from({ length: 999 }, (_, i) => (i * 7919) % 256)), /not readable text/],
    ['empty', '', /empty/],
  ])('a file that is %s is a problem and no document', async (_, bytes, message) => {
    expect(await read('a.txt', bytes)).toMatchObject({
      documents: [],
      problems: [{ message: expect.stringMatching(message) }],
    });
  });
});
