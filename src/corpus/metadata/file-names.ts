import { readAuthors } from '../authors';
import { readYear } from '../dates';
import { baseName, extensionOf, withoutExtension } from '../formats';
import type { Metadata } from '../model';
import { dashedReader } from './dashed-names';
import { COMMON_NOUN, kindOfWord } from './first-words';

export interface FileName {
  metadata: Metadata & { title: string };
  /** The `vergil` of `vergil.aeneid.tess`, which stands for one person throughout such a collection. */
  authorCode?: string;
  /** Both readings of a name such as `Moby_Dick_1851`, for the text or a table to choose between. */
  readings?: { asTitle: string; author: string; title: string };
  /** `whole` is the file's name without the part's number and year. */
  part?: { whole: string; label: string };
}

const TESSERAE_PART = /\.part\.(\d+)(?:\..*)?$/;
const VOLUME =
  /(?:[-_., ]+\(?(?:(vol(?:ume)?|tome|band)|part|pt)[-_. ]*(\d{1,3}|(?<=[-_. ])[ivx]+(?![-_. ][a-z]))\)?)(?=$|[-_. ])/i;
const JOINED_VOLUME = /(?<=\p{Ll})(?:(Vol(?:ume)?)|Part)(\d{1,3}|[IVX]+)(?=$|[-_. ])/u;
const LAST_YEAR = /[-_., ]+[([]?((?:1\d|20)\d\d|\d{1,4}[_ ]?(?:BCE?|AD|CE))[)\]]?$/;
const FIRST_YEAR = /^((?:1[4-9]|20)\d\d)(?:-\d\d-\d\d)?[-_. ]+(?=\p{L})/u;
/** Zotero's `Author - 1815 - Title`, but not `Orwell - 1984 - Chapter 1`. */
const MIDDLE_YEAR = /(?<=\D) - ((?:1[4-9]|20)\d\d)(?= - (?!chapter|book \d))/i;
const SMALL_WORDS = /^(a|an|the|and|of|in|on|to|for|at|de|ad|et|ex|cum|pro|per|la|le|les|der|die|das)$/;

const spaced = (name: string) => name.replace(/[_\s]+/g, ' ').trim();
const titled = (name: string) =>
  spaced(name).replace(/\S+/g, (word, at: number) => {
    if (/^(x{0,3})(i[xv]|v?i{0,3})$/.test(word) && word !== 'vi') return word.toUpperCase();
    return at && SMALL_WORDS.test(word) ? word : word[0].toUpperCase() + word.slice(1);
  });

const SERIAL = /^(.*\D)?(\d{4})$/;

/** The beginnings of names whose last number cannot always be a year: `wsj_1851` is none beside `wsj_0007`. */
function serialPrefixes(names: string[]): Set<string> {
  const numbered = names.flatMap((name) => (SERIAL.test(name) ? [SERIAL.exec(name)!] : []));
  return new Set(numbered.filter(([, , number]) => number < '1000' || number > '2100').map(([, prefix]) => prefix));
}

const nameOf = (file: string) => withoutExtension(baseName(file)).normalize('NFC');

function splitName(file: string, serials: Set<string>) {
  const name = nameOf(file);
  const tesserae = TESSERAE_PART.exec(name);
  const volume = tesserae ? null : (VOLUME.exec(name) ?? JOINED_VOLUME.exec(name));
  const label = tesserae ? `part ${tesserae[1]}` : volume && `${volume[1] ? 'vol.' : 'part'} ${volume[2]}`;
  const unnumbered = name.replace((tesserae ?? volume)?.[0] ?? '', '');
  const last = serials.has(name.slice(0, -4)) ? null : LAST_YEAR.exec(unnumbered);
  const isLast = last && !COMMON_NOUN.test(unnumbered.slice(0, last.index));
  const dated = MIDDLE_YEAR.exec(unnumbered) ?? (isLast ? last : FIRST_YEAR.exec(unnumbered));
  const { year } = readYear(spaced(dated?.[1] ?? ''));
  const stem = (year && unnumbered.replace(dated![0], '')) || unnumbered || name;
  return { stem, label, year, endsInYear: year !== undefined && dated === last };
}

/** The would-be author and title of `Author_Title`, unless the first word is plainly the start of a title. */
function underscored(stem: string): [author: string, title: string] | undefined {
  const [, author, title] = /^(\p{L}[\p{L}'’., -]*)_+(.*\p{L}.*)$/u.exec(stem) ?? [];
  if (!author || COMMON_NOUN.test(author) || SMALL_WORDS.test(author.toLowerCase())) return undefined;
  return /^\p{Lu}/u.test(author) && SMALL_WORDS.test(title.split('_')[0]) ? undefined : [author, title];
}

const readingsOf = (stem: string): FileName['readings'] => {
  const [author, title] = underscored(stem) ?? [];
  return author && title ? { asTitle: spaced(stem), author, title: spaced(title) } : undefined;
};

/** Of a name that has the form `Author_Title`, without its year and volume. */
export const readingsOfName = (file: string): FileName['readings'] => readingsOf(splitName(file, new Set()).stem);

/** So many names of one form, with none that is plainly a bare title, show how the folder's files are named. */
const CONVENTION = 5;

/**
 * `Moby_Dick_1851` looks like `Austen_Emma_1815`, so a first word is an author only on evidence: several recur
 * throughout the folder; or, before a year, it is a known surname, or recurs, or follows the folder's convention.
 */
function authorTest(names: { stem: string; endsInYear: boolean }[]): (word: string, endsInYear: boolean) => boolean {
  const stems = new Set(names.map(({ stem }) => stem));
  const counts = new Map<string, number>();
  for (const stem of stems) {
    const word = underscored(stem)?.[0];
    if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const recurring = [...counts].filter(([word, count]) => count > 1 && kindOfWord(word) !== 'title');
  if (recurring.length > 1 && recurring.reduce((sum, [, count]) => sum + count, 0) >= stems.size / 2) return () => true;

  const dated = [...new Set(names.filter(({ endsInYear }) => endsInYear).map(({ stem }) => stem))];
  const kinds = dated.map(underscored).map((parts) => (parts ? kindOfWord(parts[0]) : 'title'));
  const isConvention =
    dated.length >= CONVENTION && kinds.filter((kind) => kind === 'title').length <= dated.length / 10;
  return (word, endsInYear) => {
    const kind = kindOfWord(word);
    return endsInYear && (kind ? kind === 'author' : isConvention || counts.get(word)! > 1);
  };
}

export const authorsNamed = (name: string): string[] => readAuthors(titled(name)).authors;

/** What the names of `files` say: `Author_Title_1864`, `Author - Title (1864)`, `author.work.part.3.tess`. */
export function readFileNames(files: string[]): Map<string, FileName> {
  const serials = serialPrefixes(files.map(nameOf));
  const parsed = files.map((file) => ({ file, ...splitName(file, serials) }));
  const isAuthor = authorTest(parsed);
  const readDashed = dashedReader(parsed.flatMap(({ file, stem }) => (MIDDLE_YEAR.test(file) ? [] : stem)));
  return new Map(
    parsed.map(({ file, stem, label, year, endsInYear }): [string, FileName] => {
      const extension = extensionOf(file);
      const whole = `${file.slice(0, file.lastIndexOf('/') + 1)}${stem}${extension && `.${extension}`}`;
      const part = label ? { whole, label } : undefined;
      const dotted = (extension === 'tess' ? /^([^.]+)\.(.+)$/ : /^([a-z_]{3,})\.([a-z_]{3,})$/).exec(stem);
      if (dotted) {
        const [, authorCode, work] = dotted;
        const author = titled(authorCode).replace(/^(.*) Pseudo$/, 'Pseudo-$1');
        const metadata = { title: titled(work.replaceAll('.', ' ')), authors: readAuthors(author).authors, year };
        return [file, { metadata, authorCode, part }];
      }
      const dashed = readDashed(stem);
      const readings = dashed ? undefined : readingsOf(stem);
      const [author, title] =
        dashed ?? (readings && isAuthor(readings.author, endsInYear) ? [readings.author, readings.title] : []);
      const authors = author === undefined ? undefined : authorsNamed(author);
      return [file, { metadata: { title: spaced(title ?? stem) || stem, authors, year }, part, readings }];
    }),
  );
}
