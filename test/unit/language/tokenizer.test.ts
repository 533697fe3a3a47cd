import fc from 'fast-check';
import { expect, test } from 'vitest';
import { profileOf } from '../../../src/language/languages';
import { BEGINS_FRAGMENT } from '../../../src/language/tokens';
import { foldSpelling } from '../../../src/language/vocabulary';
import { read } from '../../support/tokens';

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

const TALK = [
  'He came back to the house when the lamps were lit and asked for his supper at once.',
  'Nobody answered him.',
  'The cook had gone down to the village with the keys, and the fire was out in the kitchen.',
  'He sat down.',
  'It was a long while before he heard the gate, and by then he had fallen asleep in his chair.',
];
const fiveTimes = (paragraphs) => Array(5).fill(paragraphs).flat();

test.each([
  ['no blank line between paragraphs', (all) => all.map((each) => wrap(each, 66)).join('\n')],
  ['a blank line after every line', (all) => all.map((each) => wrap(each, 60).replaceAll('\n', '\n\n')).join('\n\n')],
  [
    'line ends converted twice',
    (all) =>
      all
        .map((each) => wrap(each, 72))
        .join('\n\n')
        .replaceAll('\n', '\r\r\n'),
  ],
])('prose with %s is cut into its sentences', (_, save) => {
  for (const paragraphs of [fiveTimes(TALK), fiveTimes([PARAGRAPH])])
    expect(read(save(paragraphs)).passages).toEqual(read(paragraphs.join('\n\n')).passages);
});

test('a word broken at a line end does not make the other lines look short', () => {
  const text = [
    'Mr. Brown walked down to the harbour before the first boats came in with',
    'Captain Reed, who had not slept, and whom the cold of the early morn-',
    'ing had made cross. They sat together on the quay, and talked about Miss',
    'Hale until the water had turned from black to grey and the lamps went',
    'out.',
  ].join('\n');
  expect(read(text).passages.map((passage) => passage.split(' ')[0])).toEqual(['mr', 'they']);
});

test('a few hexameters are verse, and so are lines with decomposed accents or numbers in the margin', () => {
  const iliad = [
    'μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος',
    'οὐλομένην, ἣ μυρί᾽ Ἀχαιοῖς ἄλγε᾽ ἔθηκε,',
    'πολλὰς δ᾽ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν',
    'ἡρώων, αὐτοὺς δὲ ἑλώρια τεῦχε κύνεσσιν',
    'οἰωνοῖσί τε πᾶσι, Διὸς δ᾽ ἐτελείετο βουλή,',
    'ἐξ οὗ δὴ τὰ πρῶτα διαστήτην ἐρίσαντε',
  ];
  const numbered = iliad.map((line, at) => (at === 4 ? `${line.padEnd(100)}5` : line));
  for (const lines of [iliad.slice(0, 2), iliad.slice(0, 4), iliad.map((line) => line.normalize('NFD')), numbered])
    expect(read(lines.join('\n'), 'grc').passages).toHaveLength(lines.length);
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
  ['a word broken over a blank line', 'the har-\r\n\r\nbour wall', 'the harbour wall'],
  ['a word broken over a page', 'the har-\n\fbour wall', 'the harbour wall'],
  ['the hyphen of black letter', 'the har⸗\nbour wall', 'the harbour wall'],
  ['accents typed for apostrophes', 'don´t can`t won′t isn\u0092t', "don't can't won't isn't"],
  ['contractions set apart', "I 've said it 's late, did n’t I", "I've said it's late, didn't I"],
  ['lost apostrophes', 'I don t know if Dinny s here, but we ll\nsee', "I don't know if Dinny's here, but we'll see"],
])('%s read as clean text does', (_, saved, clean) => {
  expect(read(saved).forms).toEqual(read(clean).forms);
});

test('a hyphen typed for a dash at the end of a verse joins nothing', () => {
  expect(read('pater et mater, o pater-\net frater', 'la').spellings.join(' ')).toBe(
    'pater et mater o pater et frater',
  );
});

test('a letter that is spoken of is no contraction', () => {
  expect(read("the letter s has the 's' sound").forms).toEqual('the letter s has the s sound'.split(' '));
});

test('a broken word is marked from its first letter to its last', () => {
  expect(read('the har-\nbour wall').spellings).toEqual(['the', 'har-\nbour', 'wall']);
});

test('scripts without spaces are cut into words, and emoji are none', () => {
  expect(read('有朋自遠方來', 'zh').forms).toEqual([...'有朋自遠方來']);
  expect(read('补天 济时 ， 勿 认真 作 常言 。', 'zh').forms).toEqual(['补天', '济时', '勿', '认真', '作', '常言']);
  expect(read('名前はまだ無い', 'ja').forms).toContain('名前');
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

// Horace, Satires 1.1.1–6, again and again.
const SATIRE = Array(6)
  .fill([
    'qui fit, Maecenas, ut nemo, quam sibi sortem',
    'seu ratio dederit seu fors obiecerit, illa',
    'contentus vivat, laudet diversa sequentis?',
    "'o fortunati mercatores' gravis annis",
    'miles ait, multo iam fractus membra labore;',
    'contra mercator navim iactantibus Austris:',
  ])
  .flat();

test('a poem stays verse with a long note above it, or a citation before each line', () => {
  const { passages } = read(SATIRE.join('\n'), 'la');
  expect(passages).toHaveLength(SATIRE.length);
  const note =
    'Textum ex editione priore descripsi atque cum codicibus contuli, quos in bibliotheca urbis nostrae inveni';
  expect(read([note, ...SATIRE].join('\n'), 'la').passages.slice(1)).toEqual(passages);
  expect(read(SATIRE.map((line, at) => `[01.001.${1000 + at}] ${line}`).join('\n'), 'la').passages).toEqual(passages);
});

test.each([
  ['de', 'ſchoͤn Uͤber', 'schön über'],
  ['tr', 'İnsan Işık', 'insan ışık'],
  ['ar', 'أكل إلى', 'اكل الي'],
])('%s: %s are the same words as %s', (language, printed, typed) =>
  expect(read(printed, language).forms).toEqual(read(typed, language).forms),
);

test('a praenomen ends no sentence, but the word that it looks like does', () =>
  expect(read("Cum M'. Curio et Sex. Pompeio fui. Erant sex. Abii.", 'la').passages).toHaveLength(3));

test('prose is cut into sentences though its lines differ in width, as in a scan', () =>
  fc.assert(
    fc.property(fc.integer({ min: 28, max: 70 }), (width) => {
      const words = Array(6).fill(PARAGRAPH).join(' ').split(' ');
      const lines = [''];
      for (const word of words) {
        const measure = width * (1 + 0.15 * Math.sin(7 * lines.length));
        if (lines.at(-1).length + word.length < measure) lines.push(`${lines.pop()} ${word}`.trim());
        else lines.push(word);
      }
      expect(read(lines.join('\n')).passages).toEqual(Array(6).fill(SENTENCES).flat());
    }),
    { numRuns: 20 },
  ));

test('the lines of an edition of fragments stand alone, and those of an indented stanza do not', () => {
  const fragmentsIn = (isHalf) => {
    const lines = SATIRE.map((line, at) => (isHalf(at) ? `    ${line.split(' ').slice(-2).join(' ')}` : line));
    const loci = lines.map((_, at) => ({
      offset: lines.slice(0, at).join('\n').length + Math.min(at, 1),
      label: `${at}`,
    }));
    return read(lines.join('\n'), 'la', { loci }).flags.filter((flags) => flags & BEGINS_FRAGMENT).length;
  };
  expect(fragmentsIn((at) => [2, 5, 12, 14, 20, 29, 33].includes(at))).toBeGreaterThan(SATIRE.length / 2);
  expect(fragmentsIn((at) => [2, 3, 4, 9, 10, 11, 13, 20, 21, 22, 29, 30, 31].includes(at))).toBeGreaterThan(
    SATIRE.length / 2,
  );
  expect(fragmentsIn((at) => at % 4 === 3)).toBe(0);
});

test('a long text has the words that a regular expression finds in it', () => {
  const word = fc.stringMatching(/^[a-zéω]{2,16}$/);
  const gap = fc.constantFrom(' ', ', ', '.\n', ' 12 ', '\n\n');
  fc.assert(
    fc.property(fc.array(fc.tuple(word, gap), { minLength: 40, maxLength: 80 }), (pieces) => {
      const text = pieces.flat().join('').repeat(60);
      expect(read(text, 'sv').forms).toEqual(text.match(/\p{L}+/gu).map((each) => foldSpelling(each, profileOf('sv'))));
    }),
    { numRuns: 10 },
  );
});

test('no word is cut after a rule of thousands of hyphens', () => {
  for (let length = 8180; length < 8200; length++)
    expect(read(`${'-'.repeat(length)}harbour lights`).forms).toEqual(['harbour', 'lights']);
});

test('a spelling that was met in one language is folded anew in another', () =>
  expect(['la', 'en', 'la'].map((language) => read('Jove vivit', language).forms)).toEqual([
    ['ioue', 'uiuit'],
    ['jove', 'vivit'],
    ['ioue', 'uiuit'],
  ]));
