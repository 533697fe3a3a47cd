import type { SourceDocument } from './model';
import { spansOf, unite } from './readers/spans';

// Beta Code is Greek typed in ASCII, as in the TLG and older Perseus files: `*mh=nin a)/eide qea/`.

const SIGNS = String.raw`abgdezhqiklmncoprstufxywv)(/\=+|:'_`;
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψωϝ\u0313\u0314\u0301\u0300\u0342\u0308\u0345·’—';
/** In place of the asterisk before a capital, so that every offset stays as it was. */
const INVISIBLE = '\u2060';
const SAMPLE = 1000;

function isBetaCode(sample: string): boolean {
  if (!/[aehiouw][()][/\\=]/i.test(sample)) return false;
  const words = sample.replace(/<[^<>]*>/g, '').match(/\S*[a-z]\S*/gi) ?? [];
  return words.filter((word) => /[aehiouw][()]?[/\\=]/i.test(word)).length > words.length / 2;
}

const inGreek = (beta: string) =>
  beta
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/\*([()/\\=+|]*)([a-z])/g, '*$2$1')
    .replace(/(?<!\*)s(?![a-z'-])/g, 'ς')
    .replace(/[a-z:'_]|(?<=[a-z][()/\\=+|]{0,3})[()/\\=+|]/g, (sign) => GREEK[SIGNS.indexOf(sign)] ?? sign)
    .replace(/\*([α-ω])/g, (_, letter: string) => INVISIBLE + letter.toUpperCase());

/** A text in Beta Code, turned into Greek letters for the reading view. Any other is returned as it is. */
export function withoutBetaCode(document: SourceDocument): SourceDocument {
  const { text, markup = [], body = { start: 0, end: text.length } } = document;
  const from = Math.max(body.start, (body.start + body.end - SAMPLE) >> 1);
  if (!isBetaCode(text.slice(from, from + SAMPLE))) return document;
  const kept = unite([{ start: 0, end: body.start }, ...markup, { start: body.end, end: text.length }]);
  const pieces = kept.map(
    ({ start, end }, at) => inGreek(text.slice(kept[at - 1]?.end ?? 0, start)) + text.slice(start, end),
  );
  const greek = pieces.join('') + inGreek(text.slice(kept.at(-1)?.end));
  return {
    ...document,
    text: greek,
    view: 'reading',
    markup: unite([...markup, ...spansOf(greek, new RegExp(INVISIBLE, 'g'))]),
    metadata: { ...document.metadata, language: 'grc' },
  };
}
