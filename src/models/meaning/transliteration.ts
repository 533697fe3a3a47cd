import { rowsOf } from '../../language/profiles/word-lists';

const GREEK = 'αβγδεζηθικλμνξοπρσςτυφχψω';
const LATIN = 'a b g d e z e t i c l m n x o p r s s t y f c ps o'.split(' ');

/** In order. What is left is the same in Greek, Latin and English. */
const RULES = rowsOf(`ph f, th t, ch c, k c, qu c, h, j i, v u, oy u, ay au, ey eu, y i, ae e, ai e, oe e, oi e, ei i,
  ou u, gg ng, gc nc`).map(([from, to = '']) => [from, to]);
const ENDING = /(?:'s|[aeiou]+[smn]?)$/;

/** One spelling for a folded name of any of the three languages: tamiris, for Θάμυρις and Thamyris. */
export function transliterate(name: string): string {
  let key = name.replace(/[α-ω]/g, (letter) => LATIN[GREEK.indexOf(letter)]);
  for (const [from, to] of RULES) key = key.replaceAll(from, to);
  return key.replace(/(.)\1/g, '$1');
}

/** The same without any ending, so that a stem or an oblique case will do. */
export function nameKey(stem: string): string {
  const key = transliterate(stem);
  const root = key.replace(ENDING, '');
  return root.length > 2 ? root : key.replace(/[smn]$/, '');
}
