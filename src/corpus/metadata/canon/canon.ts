import { authorKey } from '../../authors';
import type { YearSpan } from '../../dates';
import { ENGLISH } from './english';
import { GREEK } from './greek';
import { LATIN } from './latin';

/*
 * The notation of the three lists. An author's line is `names | birth death`, `names | fl. from to` or both dates.
 * Names are parted by `;`, the usual one first. A name after `?` may be someone else's, and counts only together
 * with one of the author's titles. Indented lines list works, parted by `|`: the titles, the usual one first, and any
 * years within which the work was written. A title after `~` is a long or inflected form that gives way to the usual.
 */

export interface CanonicalWork {
  titles: string[];
  written?: YearSpan;
}

export interface CanonicalAuthor {
  names: string[];
  /** Of the list that the author is in. */
  language: string;
  life?: YearSpan;
  /** When the author was writing. */
  active: YearSpan;
  /** By `titleKey`. */
  works: Map<string, { work: CanonicalWork; givesWay: boolean }>;
}

export interface Bearer {
  author: CanonicalAuthor;
  /** The name alone does not show that this author is meant. */
  isDoubtful: boolean;
}

const FIRST_WRITES_AT = 18;

const PRAENOMINA = new Map(
  'aulus a,gaius c,caius c,g c,gnaeus cn,decimus d,lucius l,marcus m,publius p,quintus q,sextus sex,titus t,tiberius ti'
    .split(',')
    .map((pair) => pair.split(' ') as [string, string]),
);

const classical = (text: string) => text.replaceAll('j', 'i').replaceAll('v', 'u');

/** Equal for `P. Vergilius Maro` and `Vergilius Maro, Publius`, and for `Augustine` and `Saint Augustine`. */
function nameKey(name: string): string {
  const [first, ...rest] = authorKey(name)
    .replace(/^(saint|st|sir) /, '')
    .split(' ');
  return classical([PRAENOMINA.get(first) ?? first, ...rest].join(' '));
}

/** Without case, accents, punctuation, a leading article or a count of books. */
export const titleKey = (title: string): string =>
  classical(
    title
      .normalize('NFKD')
      .toLowerCase()
      .replace(/^(the|an?) |\blib(er|ri)\b( [ivxl]+\b)?/g, '')
      .replace(/[^\p{L}\p{N}]/gu, ''),
  );

const spanIn = (text = ''): YearSpan | undefined =>
  /(-?\d+) (-?\d+)$/.exec(text)?.slice(1).map(Number) as YearSpan | undefined;

function readAuthor(entry: string, language: string): { author: CanonicalAuthor; marked: string[] } {
  const [heading, ...lines] = entry.split(/\n +/);
  const [written, ...dates] = heading.split(' | ');
  const life = spanIn(dates.find((date) => !date.startsWith('fl.')));
  const active = spanIn(dates.find((date) => date.startsWith('fl.'))) ?? [life![0] + FIRST_WRITES_AT, life![1]];
  const works: CanonicalAuthor['works'] = new Map();
  for (const text of lines.flatMap((line) => line.split(' | '))) {
    const titles = text.replace(/ -?\d+ -?\d+$/, '').split('; ');
    const work = { titles: titles.map((title) => title.replace('~', '')), written: spanIn(text) };
    titles.forEach((title, at) => works.set(titleKey(work.titles[at]), { work, givesWay: title.startsWith('~') }));
  }
  const marked = written.split('; ');
  return { author: { names: marked.map((name) => name.replace('?', '')), language, life, active, works }, marked };
}

function readCanon(): Map<string, Bearer[]> {
  const byName = new Map<string, Bearer[]>();
  for (const [language, list] of Object.entries({ grc: GREEK, la: LATIN, en: ENGLISH })) {
    for (const entry of list.trim().split(/\n(?! )/)) {
      const { author, marked } = readAuthor(entry, language);
      for (const name of marked) {
        const key = nameKey(name.replace('?', ''));
        // Romans are often named without their first name.
        const short = language === 'la' && /^(?:\p{L}{1,2}|sex) (\S+ .+)/u.exec(key)?.[1];
        for (const each of short ? [key, short] : [key]) {
          const bearers = byName.get(each) ?? [];
          if (!bearers.some((bearer) => bearer.author === author))
            byName.set(each, [...bearers, { author, isDoubtful: name.startsWith('?') }]);
        }
      }
    }
  }
  return byName;
}

let canon: Map<string, Bearer[]> | undefined;

/** The canonical authors who go by a name. */
export const bearersOf = (name: string): Bearer[] => (canon ??= readCanon()).get(nameKey(name)) ?? [];
