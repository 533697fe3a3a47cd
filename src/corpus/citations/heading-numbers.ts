/** How a kind of division is cited, and what headings and markup call it. */
const KINDS = {
  'vol.': 'volume vol tome band tomo',
  'bk.': 'book livre buch libro livro liber',
  'pt.': 'part partie teil theil parte',
  'ch.': 'chapter chap chapitre kapitel capitel capitolo capítulo capitulo caput cap hoofdstuk глава',
  '§': '§ section',
  letter: 'letter lettre brief epistle',
  canto: 'canto',
  stave: 'stave',
  act: 'act acte akt actus atto acto',
  'sc.': 'scene scène szene scena escena',
};
const CITED_AS = new Map(
  Object.entries(KINDS).flatMap(([cited, names]) => names.split(' ').map((name) => [name, cited] as const)),
);

export const citedKind = (name = ''): string | undefined => CITED_AS.get(name.toLowerCase());

const ROMAN = /^(?=[clxvi])c{0,3}(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})$/;
const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };
const UNITS = `one|first two|second three|third fou?r(th)? five|fifth six(th)? seven(th)? eighth? nine|ninth ten(th)?
  eleven(th)? twelve|twelfth thirteen(th)? fourteen(th)? fifteen(th)? sixteen(th)? seventeen(th)? eighteen(th)?
  nineteen(th)?`;
const TENS = 'twent thirt fort fift sixt sevent eight ninet';
const NUMBER_WORDS = [
  ...UNITS.split(/\s+/).map((word, at) => ({ word: new RegExp(`^(${word})$`), value: at + 1 })),
  ...TENS.split(' ').map((stem, at) => ({ word: new RegExp(`^${stem}(y|ieth)$`), value: 10 * at + 20 })),
];

/** `12`, `xii`, `twelve` or `twenty-first`. NaN for anything else. */
function valueOf(numeral: string): number {
  if (/^\d+$/.test(numeral)) return Number(numeral);
  const digits = ROMAN.test(numeral) && [...numeral].map((digit) => ROMAN_DIGITS[digit]);
  if (digits) return digits.reduce((sum, digit, at) => sum + (digit < digits[at + 1] ? -digit : digit), 0);
  const ofWord = (piece: string) => NUMBER_WORDS.find(({ word }) => word.test(piece))?.value ?? NaN;
  return numeral.split(/[- ]/).reduce((sum, piece) => sum + ofWord(piece), 0);
}

const KIND_AND_NUMERAL = /^(§|\p{L}+\b)[.\s]*(?:the )?((?:\w+ty[- ](?=\w+\.?$)|\w+ty-)?\w+)(?=$|\s*[\p{P}\n]| \p{L})/u;
const NUMERAL_AND_KIND = /^(?:the )?([\w-]+)\.? (\p{L}+)(?=$|[.:\n])/u;
/** “I Go to Sea” has no number, and nor has “1815”. */
const NUMERAL_ALONE = /^(\d{1,3}|[a-z-]+)(?=$|[.:)](?!\d)|\n)/;

/** The number in a heading such as “CHAPTER XII. The Storm”, “The Second Book” or “IV.”, and what it numbers. */
export function numberInHeading(heading: string): { kind?: string; number: number } | undefined {
  const text = heading.toLowerCase().replace(/[^\S\n]+/g, ' ');
  const [, name, numeral] = KIND_AND_NUMERAL.exec(text) ?? [];
  const [, ordinal, named] = NUMERAL_AND_KIND.exec(text) ?? [];
  const readings = [
    { kind: citedKind(name), numeral },
    { kind: citedKind(named), numeral: ordinal },
  ].filter(({ kind }) => kind);
  return [...readings, { kind: undefined, numeral: NUMERAL_ALONE.exec(text)?.[1] ?? '' }]
    .map(({ kind, numeral }) => ({ kind, number: valueOf(numeral) }))
    .find(({ number }) => number > 0);
}
