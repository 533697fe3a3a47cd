import { groupBy } from '../../base/group-by';
import { readAuthors } from '../authors';
import { readYear } from '../dates';
import { baseName, extensionOf, withoutExtension } from '../formats';
import { folderOfFile, type NameChoice } from './name-choices';

/** A file's name, taken apart. Whether one of its `sides` is an author is for `name-patterns.ts` to judge. */
export interface FileName {
  /** Without the year and the number of a part. */
  stem: string;
  year?: number;
  /** Whether it has a number that could be a year, whether or not that was taken for one. */
  hasNumber: boolean;
  /** Before and after the first underscore, dash or dot. Zotero's and Tesserae's names always begin with the author. */
  sides?: { first: string; last: string; partedBy: '_' | '-' | 'zotero' | 'tesserae' };
  /** `whole` is the file's name without the part's number and year. */
  part?: { whole: string; label: string };
}

const TESSERAE_PART = /\.part\.(\d+[a-z]?)(?:\..*)?$/;
const VOLUME =
  /(?:[-_., ]+\(?(?:(vol(?:ume)?|tome|band)|part|pt)[-_. ]*(\d{1,3}|(?<=[-_. ])[ivx]+(?![-_. ][a-z]))\)?)(?=$|[-_. ])/i;
const JOINED_VOLUME = /(?<=\p{Ll})(?:(Vol(?:ume)?)|Part)(\d{1,3}|[IVX]+)(?=$|[-_. ])/u;
const LAST_NUMBER = /[-_., ]+[([]?(\d+(?:[_ ]?(?:BCE?|AD|CE))?)(?:-\d\d-\d\d)?[)\]]?$/;
const FIRST_NUMBER = /^(\d+)(?:-\d\d-\d\d)?[-_. ]+(?=\p{L})/u;
/** Zotero's `Author - 1815 - Title`, but not `Orwell - 1984 - Chapter 1`. */
const MIDDLE_YEAR = /(?<=\D) - ((?:1[4-9]|20)\d\d)(?= - (?!chapter|book \d))/i;
/** Things that are numbered rather than dated. */
const COUNTED = /^(chapter|chap|book|text|doc|document|file|page|scan|img|image|sample|test|item|no|id)$/i;
/** Beside a single word, a lower number is far more often a poem's or a letter's than a year. */
const FIRST_PRINTING = 1450;

export const SMALL_WORD = /^(a|an|the|and|of|in|on|to|for|at|de|ad|et|ex|cum|pro|per|la|le|les|der|die|das)$/;

export const spaced = (name: string): string => name.replace(/[_\s]+/g, ' ').trim();

export const titled = (name: string): string =>
  spaced(name).replace(/\S+/g, (word, at: number) => {
    if (/^(x{0,3})(i[xv]|v?i{0,3})$/.test(word) && word !== 'vi') return word.toUpperCase();
    return at && SMALL_WORD.test(word) ? word : word[0].toUpperCase() + word.slice(1);
  });

/** A name without vowels, such as `kjv`, is an abbreviation. */
export const authorsNamed = (name: string): string[] =>
  readAuthors(
    (/^[^\W\d_aeiouyAEIOUY]{3,}$/.test(name) ? name.toUpperCase() : titled(name)).replace(/^(.*) Pseudo$/, 'Pseudo-$1'),
  ).authors;

/** A number at either end of a name, with the rest of the name. */
interface Numbered {
  rest: string;
  written: string;
  year?: number;
  /** Names whose numbers are all years or all serial: those that differ only in it, or else all that have it there. */
  series: string;
}

function numberIn(name: string): Numbered | undefined {
  const found = [MIDDLE_YEAR, LAST_NUMBER, FIRST_NUMBER].flatMap((pattern, place) => {
    const [match, written] = pattern.exec(name) ?? [];
    if (!match) return [];
    const rest = pattern === FIRST_NUMBER ? name.slice(match.length) : name.replace(pattern, '');
    const year = /^(1\d|20)\d\d$|\D/.test(written) ? readYear(spaced(written)).year : undefined;
    const isOneWord = pattern === LAST_NUMBER && !/[_ ]/.test(rest);
    return rest ? { rest, written, year, series: isOneWord ? `word ${rest}` : `place ${place}` } : [];
  });
  return found.find(({ year }) => year) ?? found[0];
}

/** `wsj_1851` has no year beside `wsj_0007`, nor `1661 Holmes` among other catalogue numbers. */
function isSerial(series: Numbered[]): boolean {
  const [{ rest, series: name }] = series;
  if (name.startsWith('word'))
    return (
      COUNTED.test(rest) || series.some(({ year, written }) => !/\D/.test(written) && (year ?? 0) < FIRST_PRINTING)
    );
  // A short number, as in `Heller_Catch_22`, may be part of a title.
  const others = series.filter(({ year, written }) => !year && written.length > 2);
  return others.length >= Math.max(2, series.length / 5);
}

function sidesOf(stem: string, extension: string, isZotero: boolean): FileName['sides'] {
  const forms = [
    [(extension === 'tess' ? /^([^.]+)\.(.+)$/ : /^([a-z_]{3,})\.([a-z_]{3,})$/).exec(stem), 'tesserae'],
    [/^(\p{L}\D*?) [-–—] (.+)$/u.exec(stem), isZotero ? 'zotero' : '-'],
    [/^(\p{L}[\p{L}'’., -]*)_+(.*\p{L}.*)$/u.exec(stem), '_'],
  ] as const;
  const [match, partedBy] = forms.find(([found]) => found) ?? [];
  return match && partedBy ? { first: match[1], last: match[2], partedBy } : undefined;
}

function withoutPart(file: string) {
  const name = withoutExtension(baseName(file)).normalize('NFC');
  const tesserae = TESSERAE_PART.exec(name);
  const volume = tesserae ? null : (VOLUME.exec(name) ?? JOINED_VOLUME.exec(name));
  const label = tesserae ? `part ${tesserae[1]}` : volume && `${volume[1] ? 'vol.' : 'part'} ${volume[2]}`;
  const unnumbered = name.replace((tesserae ?? volume)?.[0] ?? '', '') || name;
  return { file, unnumbered, label, number: numberIn(unnumbered) };
}

/** Takes apart `Author_Title_1864`, `Author - Title (1864)`, `author.work.part.3.tess` and the like, folder by folder. */
export function readFileNames(files: string[], choices: NameChoice[] = []): Map<string, FileName> {
  const names = new Map<string, FileName>();
  for (const [folder, inFolder] of groupBy(files, folderOfFile)) {
    const chosen = choices.find((choice) => choice.folder === folder);
    const parsed = inFolder.map(withoutPart);
    const series = groupBy(
      parsed.flatMap(({ number }) => number ?? []),
      (number) => number.series,
    );
    const serial = new Set([...series].flatMap(([name, numbers]) => (isSerial(numbers) ? name : [])));
    for (const { file, unnumbered, label, number } of parsed) {
      const dated = number?.year && (chosen?.year ?? !serial.has(number.series)) ? number : undefined;
      const [stem, extension] = [dated?.rest ?? unnumbered, extensionOf(file)];
      const whole = `${file.slice(0, file.lastIndexOf('/') + 1)}${stem}${extension && `.${extension}`}`;
      names.set(file, {
        stem,
        year: dated?.year,
        hasNumber: number?.year !== undefined,
        sides: sidesOf(stem, extension, dated?.series === 'place 0'),
        part: label ? { whole, label } : undefined,
      });
    }
  }
  return names;
}
