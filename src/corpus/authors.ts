import { compareText } from '../language/span';
import { isBlank } from './blank';
import { readYear } from './dates';

export interface Authorship {
  /** Empty for an anonymous work. */
  authors: string[];
  /** Of the first author, where a catalogue heading gives them. */
  birth?: number;
  death?: number;
}

const NOBODY =
  /^(an[oó]n(ym(ous|us|i|e|o)?|imo)?|(author )?unknown( author)?|unattributed|various( authors)?|incert(us|i)|et al|others|n n|ibid(em)?|idem|ditto)$/;
const SUFFIX = /^(jr|sr|ii|iii|iv|the (elder|younger)|père|fils)\.?$/i;
const PARTICLE = /^(de|del|della|di|du|la|le|van|von|st\.?|saint)\s/i;
/** What follows the comma of "George Gordon, Lord Byron" is no second person. */
const RANK = /^(lord|lady|(earl|duke) of|count(ess)?|duchess|baron(ess)?|viscount(ess)?|marqu(is|ess)|(arch)?bishop) /i;
/** As PubMed and Scopus write names: "Smith JA", "Jones M.A.". */
const INITIALS_LAST = /\p{Ll} (\p{Lu}\.?-?){1,3}$/u;
/** Given names that are seldom surnames, from the languages in which people often have two of each. */
const GIVEN_NAMES = new Set(
  `adolfo agustin alberto alejandro alvaro ana andres angel antonio arturo augusto camilo carlos carmen cesar clara david
  diego eduardo elena emilia emilio enrique eugenio federico felipe fernando francisco gabriel gabriela gustavo ignacio
  ines isabel jaime javier jesus joao joaquim joaquin jorge jose juan juana julio leopoldo luis luisa luiz manuel maria
  mario miguel pablo paulo pedro rafael ramon ricardo roberto rosa sofia teresa vicente
  alfred ann anne charles edward elizabeth frederick ignatius jane jean john margaret marie mary pierre william`.split(
    /\s+/,
  ),
);
const YEAR = String.raw`(?:(?:ca?\.|approximately) ?)?\d{1,4}\??(?: or \d+)?(?: ?(?:B\.? ?C\.?(?:E\.?)?|A\.? ?D\.?|CE))?`;
const LIFE = new RegExp(
  String.raw`[,\s(]+(?:(?:fl\.|active) [^)]*|b\. ?(?<born>${YEAR})|d\. ?(?<died>${YEAR})|(?<birth>${YEAR}|\?+)? ?[-–] ?(?<death>${YEAR}|\?+)?)\)?\.?$`,
);

/** In characters. Anything longer is a text that has strayed into the author's place. */
const LONGEST_HEADING = 300;
const LONGEST_LIST = 10_000;

const folded = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** The people in a cell or a heading: `A; B`, `A and B`, `['A', 'B']`, `Lyly, John, 1554?-1605.` */
export function readAuthors(written: string | readonly string[]): Authorship {
  const people = (typeof written === 'string' ? [written] : written)
    .filter((names) => names.length <= LONGEST_LIST)
    .flatMap(splitNames)
    .filter((heading) => heading.length <= LONGEST_HEADING)
    .map(readHeading)
    .filter(({ name }) => !isBlank(name) && /\p{L}/u.test(name) && !NOBODY.test(folded(name)));
  return { authors: [...new Set(people.map(({ name }) => name))], birth: people[0]?.birth, death: people[0]?.death };
}

function splitNames(written: string): string[] {
  const text = written
    .normalize('NFC')
    .replace(/(?:(?!\n)[\s\p{Cc}])+/gu, ' ')
    .trim();
  if (/^\[ ?["'].*["'] ?\]$/.test(text)) return Array.from(text.matchAll(/(["'])(.*?)\1 ?[,\]]/g), (name) => name[2]);
  if (/[;|\n]/.test(text)) return text.split(/[;|\n](?: ?and )?/);
  return text.split(/,? (?:and|und|&|\/) /).flatMap((names) => {
    const initialled = names.match(/[^,.\s][^,.]{0,99},(?: ?\p{Lu}\.-?)+/gu);
    if (initialled?.join(', ') === names) return initialled;
    const pieces = names.split(/, ?/);
    if (pieces.every((piece) => INITIALS_LAST.test(piece))) return pieces;
    const isFullName = (piece: string, at: number) =>
      /^\p{Lu}\S* [^(\d]*\p{L}{2}$/u.test(piece) && !PARTICLE.test(piece) && !(at && RANK.test(piece));
    // "García Márquez, Gabriel José" has the shape of "Ann Reed, Tom Hale".
    const [surnames, given] = pieces.map((piece) => folded(piece).split(' '));
    const isInverted =
      pieces.length === 2 &&
      !GIVEN_NAMES.has(surnames[0]) &&
      surnames[0].length > 1 &&
      GIVEN_NAMES.has(given[given.length - 1]);
    return !isInverted && pieces.every(isFullName) ? pieces : [names];
  });
}

function readHeading(heading: string): { name: string; birth?: number; death?: number } {
  const text = heading
    .replace(/ ?[[(](pseud|from old catalog)[^\])]*[\])]|,? et al\.?$|, author\.?$/gi, '')
    .trim()
    .replace(/^by /, '');
  const life = LIFE.exec(text);
  const { born, died, birth = born, death = died } = life?.groups ?? {};
  // Here "185?" is Origen's birth, and no decade.
  const yearIn = (date = '') => readYear(date.replace(/\?|^c\./g, '')).year;
  const birthYear = yearIn(birth);
  const century = birthYear && birthYear > 1000 && /^\d\d$/.test(death ?? '') ? String(birthYear).slice(0, 2) : '';
  const deathYear = yearIn(century + (death ?? ''));
  const name = text
    .slice(0, life?.index)
    .replace(/(?<=\p{L}{3}|\))\.$|,$/u, '')
    .trim();
  // In "70-19 B.C." the era is that of both years.
  return { name, birth: birthYear && deathYear && deathYear < 0 ? -Math.abs(birthYear) : birthYear, death: deathYear };
}

/** Whether what comes after a comma stays there when the name is spoken: `Dumas, père`, `John, of Salisbury`. */
const followsName = (piece: string) => SUFFIX.test(piece) || RANK.test(piece) || /^(of|the|à|de|von) /.test(piece);

/** Catalogues repeat a peer's surname among his given names, and file Mrs. Humphry Ward as `Ward, Humphry, Mrs.` */
function givenNames(surname: string, given: string, rest: string[]): string {
  const own = given.endsWith(` ${surname}`) && !RANK.test(given) ? given.slice(0, -surname.length - 1) : given;
  return [...rest.filter((piece) => /^Mrs\.?$/.test(piece)), own].join(' ');
}

/** `H. G. Wells` for `Wells, H. G. (Herbert George)`. A name that is not filed surname first stays as it is. */
export function inNaturalOrder(name: string): string {
  if (!name.includes(',')) return name;
  const [surname, forenames = '', ...rest] = name.replace(/(?<=\.) \(.*?\)/, '').split(/, ?/);
  if (!forenames || followsName(forenames) || /[(\d]| (of|and|for) /.test(`${surname} ${forenames}`)) return name;
  return [givenNames(surname, forenames, rest), surname, ...rest.filter((piece) => SUFFIX.test(piece))].join(' ');
}

/** Forms that are equal for one person: `Wells, H. G. (Herbert George)` has `h g wells` and `herbert george wells`. */
function keysOf(name: string): string[] {
  if (!/[,(]/.test(name)) return [folded(name)];
  const [surname, forenames = '', ...rest] = name.replace(/ ?\(.*?\)/g, '').split(/, ?/);
  const given = givenNames(surname, forenames, rest);
  if (followsName(given)) return [folded(`${surname} ${given}`)];
  const suffix = rest.filter((piece) => SUFFIX.test(piece)).join(' ');
  const fuller = /\. \(([^)]+)\)/.exec(name)?.[1];
  if (given && fuller) return [given, fuller].map((names) => folded(`${names} ${surname} ${suffix}`));
  // Any other bracket, as in "Seneca (the Elder)", tells people apart.
  return [folded(`${given} ${surname} ${suffix} ${/\((.*?)\)/.exec(name)?.[1] ?? ''}`)];
}

export const authorKey = (name: string): string => keysOf(name)[0];

/** For each of `names`, the one spelling of that person: the commonest, and of equals `Jane Austen`. */
export function spellingsOf(names: Iterable<string>): Map<string, string> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const oddness = (name: string) =>
    2 * Number(name === name.toUpperCase() || name === name.toLowerCase()) + Number(name.includes(','));
  const ranked = [...counts.keys()]
    .sort((a, b) => counts.get(b)! - counts.get(a)! || oddness(a) - oddness(b) || compareText(b, a))
    .map((name) => ({ name, keys: keysOf(name) }));
  const shorter = new Map(ranked.filter(({ keys }) => keys[1]).map(({ keys }) => [keys[1], keys[0]]));
  const chosen = new Map<string, string>();
  return new Map(
    ranked.map(({ name, keys: [own] }) => {
      const key = shorter.get(own) ?? own;
      if (!chosen.has(key)) chosen.set(key, name);
      return [name, chosen.get(key)!];
    }),
  );
}

/** `Austen, Jane`: how a name is filed. `Paulinus of Nola` and `Pliny the Elder` stay as they are. */
export const authorSortKey = (name: string): string =>
  /,| (of|the) /.test(name)
    ? name
    : name.replace(/^(.*) (\p{Lu}(?!r\.?$)\S+)(?: (?:\d+|[JS]r\.?|\p{Ll}+))?$/u, '$2, $1');
