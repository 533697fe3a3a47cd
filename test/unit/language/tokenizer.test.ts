import fc from 'fast-check';
import { expect, test } from 'vitest';
import { segment } from '../../../src/corpus/segment';
import { profileOf } from '../../../src/language/languages';
import { foldSpelling, Vocabulary } from '../../../src/language/vocabulary';

function read(text, language = 'en', extra = {}) {
  const vocabulary = new Vocabulary(profileOf(language));
  const { tokens, passageBounds } = segment(
    { key: '', text, view: 'file', metadata: { language }, ...extra },
    () => vocabulary,
  );
  const forms = Array.from(tokens.forms, (form) => vocabulary.forms.word(form));
  return {
    forms,
    spellings: Array.from(tokens.starts, (start, i) => text.slice(start, start + tokens.lengths[i])),
    passages: [...passageBounds.subarray(1)].map((end, i) => forms.slice(passageBounds[i], end).join(' ')),
  };
}

function wrap(text, width) {
  const lines = [''];
  for (const word of text.split(' ')) {
    if (lines.at(-1).length + 1 + word.length > width) lines.push(word);
    else lines.push(`${lines.pop()} ${word}`.trim());
  }
  return lines.join('\n');
}

const PARAGRAPH =
  'Mr. Brown walked down to the harbour before the first boats came in. He had not slept, and the cold made him cross! ' +
  '"Is that you?" asked a woman on the quay, who was mending a net by the light of a lamp. It was 3.5 miles to the town, ' +
  'and J. R. Brown was in no mood to walk them again. So they sat together and watched the water turn from black to grey.';

const SENTENCES = [
  'mr brown walked down to the harbour before the first boats came in',
  'he had not slept and the cold made him cross',
  'is that you asked a woman on the quay who was mending a net by the light of a lamp',
  'it was miles to the town and j r brown was in no mood to walk them again',
  'so they sat together and watched the water turn from black to grey',
];

test('prose is cut into the same sentences however it is wrapped', () => {
  expect(read(PARAGRAPH).passages).toEqual(SENTENCES);
  fc.assert(
    fc.property(
      fc.integer({ min: 30, max: 200 }),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.boolean(),
      (width, lineEnd, twice) => {
        const paragraphs = Array(twice ? 2 : 1).fill(wrap(PARAGRAPH, width));
        expect(read(paragraphs.join('\n\n').replaceAll('\n', lineEnd)).passages).toEqual(
          paragraphs.flatMap(() => SENTENCES),
        );
      },
    ),
  );
});

test('verse is cut into lines, with or without capitals', () => {
  const lines = [
    'ac veluti summis antiquam in montibus ornum',
    'cum ferro accisam crebrisque bipennibus instant',
    'eruere agricolae certatim. illa usque minatur',
    'et tremefacta comam concusso vertice nutat,',
    'vulneribus donec paulatim evicta supremum',
    'congemuit traxitque iugis avulsa ruinam.',
    'descendo ac ducente deo flammam inter et hostis',
    'expedior: dant tela locum flammaeque recedunt.',
  ];
  const lengths = (text) => read(text, 'la').passages.map((passage) => passage.split(' ').length);
  const expected = lines.map((line) => line.split(' ').length);
  expect(lengths(lines.join('\n'))).toEqual(expected);
  expect(lengths(lines.map((line) => line[0].toUpperCase() + line.slice(1)).join('\n'))).toEqual(expected);
  expect(lengths(lines.join('\n\n'))).toEqual(expected);
});

test('a song within wrapped prose keeps its lines', () => {
  const song = 'Full fathom five thy father lies\nOf his bones are coral made';
  const { passages } = read([wrap(PARAGRAPH, 70), song, wrap(PARAGRAPH, 70)].join('\n\n'));
  expect(passages).toEqual([...SENTENCES, ...song.toLowerCase().split('\n'), ...SENTENCES]);
});

test.each([
  ['curly apostrophes', 'don’t', "don't"],
  ['decomposed accents', 'cafe\u0301', 'café'],
  ['long s and ligatures', 'ſmall ﬁre', 'small fire'],
  ['a soft hyphen', 'har\u00adbour', 'harbour'],
  ['a word broken at a line end', 'the har-\r\nbour wall', 'the harbour wall'],
  ['a compound broken at its hyphen', 'a well-known and well-\nknown man', 'a well-known and well-known man'],
])('%s read as clean text does', (_, saved, clean) => {
  expect(read(saved).forms).toEqual(read(clean).forms);
});

test('a broken word is marked from its first letter to its last', () => {
  expect(read('the har-\nbour wall').spellings).toEqual(['the', 'har-\nbour', 'wall']);
});

test('scripts without spaces are cut into words, and emoji are none', () => {
  expect(read('學而時習之', 'zh').forms.join('')).toBe('學而時習之');
  expect(read('學而時習之', 'zh').forms.length).toBeGreaterThan(2);
  expect(read('sea 😀 sky').spellings).toEqual(['sea', 'sky']);
});

test('every token is the form of the text at its offsets, in order', () => {
  const pieces = fc.constantFrom(
    'arma',
    'Vir',
    ' ',
    '\n',
    '\r\n',
    '-',
    "'",
    '’',
    '.',
    'é',
    'e\u0301',
    '7',
    'μῆνιν',
    '😀',
    '\u00ad',
    '𐌰',
    '書',
  );
  fc.assert(
    fc.property(
      fc.string({ unit: pieces, maxLength: 60, size: 'max' }),
      fc.constantFrom('en', 'la', 'grc'),
      (text, language) => {
        const { forms, spellings, passages } = read(text, language);
        expect(spellings.map((spelling) => foldSpelling(spelling, profileOf(language)))).toEqual(forms);
        expect(passages.join(' ')).toBe(forms.join(' '));
      },
    ),
  );
});

test('a text with no stops is still cut into passages of bounded length', () => {
  const lengths = read('word '.repeat(1000)).passages.map((passage) => passage.split(' ').length);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(80);
});
