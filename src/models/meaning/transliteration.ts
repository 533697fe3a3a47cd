import { rowsOf } from '../../language/profiles/word-lists';
import type { WordTable } from '../../language/word-table';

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
  const root = key.replace(ENDING, '').replace(/x$/, 'c');
  return root.length > 2 ? root : key.replace(/[smn]$/, '');
}

/** Shorter keys are often alike by chance. */
const SHORTEST_KEY = 4;
/** So many letters of a word are enough to give the first of its key. */
const OPENING = 3;

/** Finds words by `nameKey`. A large corpus has too many to transliterate all for one search, so they go by their initials. */
export class NameIndex {
  /** The words that have no key yet. */
  private readonly byInitial = new Map<string, number[]>();
  private readonly byKey = new Map<string, number[]>();

  constructor(private readonly words: WordTable) {
    const groups = new Map<string, number[]>();
    words.wordsFrom(0).forEach((word, id) => {
      const opening = word.slice(0, OPENING);
      if (!groups.has(opening)) {
        const initial = transliterate(opening)[0];
        if (!this.byInitial.has(initial)) this.byInitial.set(initial, []);
        groups.set(opening, this.byInitial.get(initial)!);
      }
      groups.get(opening)!.push(id);
    });
  }

  speltLike(name: string): number[] {
    const key = nameKey(name);
    if (key.length < SHORTEST_KEY) return [];
    for (const id of this.byInitial.get(key[0])?.splice(0) ?? []) {
      const own = nameKey(this.words.word(id));
      this.byKey.set(own, [...(this.byKey.get(own) ?? []), id]);
    }
    return this.byKey.get(key) ?? [];
  }
}
