import { expect, test } from 'vitest';
import { read } from '../../support/tokens';

const passagesOf = (text, language) => read(text, language).passages;

// The Leiden conventions: [lost], <supplied>, {deleted}, (expanded).
test.each([
  ['la', 're[gi]na [re]gina regi[na] RE[GI]NA', 'regina regina regina regina'],
  ['la', 'arma ui[rumque ca]no', 'arma uirumque cano'],
  ['la', 'n<esci>tis caeli<QUE tur{r}ba an⟨te⟩a Imp(erator)', 'nescitis caelique turrba antea imperator'],
  ['la', 'cano[1] arma(ut ait) oris[sic] Troiae[Italiam]', 'cano arma ut ait oris sic troiae italiam'],
  ['la', '1Arma uirumque12 cano', 'arma uirumque cano'],
  ['grc', 'βασ[ιλ]έως', 'βασιλέως'],
  ['en', '[T]he que[e]n', 'the queen'],
  [
    'en',
    'whale[2] ship[Footnote: old] sea[that is, deep] O(n) a<b',
    'whale ship footnote old sea that is deep o n a b',
  ],
])('an editor’s brackets in %s: %s', (language, typed, plain) =>
  expect(passagesOf(typed, language)).toEqual(passagesOf(plain, language)),
);

const VERSES = [
  'ac veluti summis antiquam in montibus ornum',
  'cum ferro accisam crebrisque bipennibus instant',
  'eruere agricolae certatim. illa usque minatur',
  'et tremefacta comam concusso vertice nutat,',
];

test.each(['\n', '\u2028', '\u2029', '\v'])('verses parted by %j are lines', (lineEnd) => {
  for (const count of [2, 3, 4])
    expect(passagesOf(VERSES.slice(0, count).join(lineEnd), 'la').map((line) => line.split(' ').length)).toEqual(
      [7, 6, 6, 6].slice(0, count),
    );
});

test.each([
  ['la', 'Gallia est omnis divisa in partes tres, quarum\nunam incolunt Belgae.'],
  [
    'la',
    'Quo usque tandem abutere, Catilina,\npatientia nostra? quam diu etiam\nfuror iste tuus nos eludet? quem ad\nfinem sese iactabit?',
  ],
  ['grc', 'Ἐν ἀρχῇ ἦν ὁ λόγος, καὶ ὁ λόγος ἦν πρὸς τὸν\nθεόν, καὶ θεὸς ἦν ὁ λόγος.'],
  ['en', 'They had gone down together to the\nRegent Hotel.'],
])('a few narrow lines of prose are sentences: %s %j', (language, text) =>
  expect(passagesOf(text, language)).toEqual(passagesOf(text.replaceAll('\n', ' '), language)),
);

test('a Greek question is a sentence', () => {
  // Plato, Euthyphro 2b.
  expect(passagesOf('τί φῄς; γραφὴν σέ τις, ὡς ἔοικε, γέγραπται.', 'grc')).toHaveLength(2);
});

test('verse pasted from a web page stays verse, with its numbers set off by no-break spaces', () => {
  const numbered = VERSES.map((line, at) => (at === 1 ? `${line}${'\u00a0'.repeat(60)}627` : line));
  expect(passagesOf(numbered.join('\n'), 'la')).toHaveLength(4);
});

test.each(['a. d. V. Kal. Mai.', 'prid. Kal. Mart.', 'a. d. III Nonas Nov.'])(
  'the Roman date %s ends no sentence',
  (date) => expect(passagesOf(`litteras tuas ${date} accepi. gratae fuerunt.`, 'la')).toHaveLength(2),
);
