import { readAuthors } from '../authors';
import { readYear } from '../dates';
import { baseName, extensionOf, withoutExtension } from '../formats';
import type { Metadata } from '../model';

export interface FileName {
  metadata: Metadata & { title: string };
  /** The `vergil` of `vergil.aeneid.tess`, which stands for one person throughout such a collection. */
  authorCode?: string;
  /** All of a name such as `Moby_Dick_1851`, whose first word was taken for the author but may be none. */
  asTitle?: string;
  /** `whole` is the file's name without the part's number and year. */
  part?: { whole: string; label: string };
}

const TESSERAE_PART = /\.part\.(\d+)(?:\..*)?$/;
const VOLUME =
  /(?:[-_., ]+\(?(?:(vol(?:ume)?|tome|band)|part|pt)[-_. ]*(\d{1,3}|(?<=[-_. ])[ivx]+(?![-_. ][a-z]))\)?)(?=$|[-_. ])/i;
const JOINED_VOLUME = /(?<=\p{Ll})(?:(Vol(?:ume)?)|Part)(\d{1,3}|[IVX]+)(?=$|[-_. ])/u;
const LAST_YEAR = /[-_., ]+[([]?((?:1\d|20)\d\d|\d{1,4}[_ ]?(?:BCE?|AD|CE))[)\]]?$/;
const FIRST_YEAR = /^((?:1[4-9]|20)\d\d)(?:-\d\d-\d\d)?[-_. ]+(?=\p{L})/u;
/** Words that open the names of files but are nobody's name, and after which a number only counts. */
const COMMON_NOUN =
  /^(chapter|chap|book|text|doc|document|file|page|scan|letter|poem|sonnet|story|article|essay|speech|sample|test|draft|notes?|item|no|id)$/i;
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
  const dated = last && !COMMON_NOUN.test(unnumbered.slice(0, last.index)) ? last : FIRST_YEAR.exec(unnumbered);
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

/** The words of a name that has the form `Author_Title`, without its year and volume. */
export function wholeNameOf(file: string): string | undefined {
  const { stem } = splitName(file, new Set());
  return underscored(stem) && spaced(stem);
}

/** `Moby_Dick` looks like `Austen_Emma`. Names of that form mean authors only where several authors recur. */
function namesAuthors(stems: string[]): boolean {
  const counts = new Map<string, number>();
  for (const stem of new Set(stems)) {
    const author = underscored(stem)?.[0];
    if (author) counts.set(author, (counts.get(author) ?? 0) + 1);
  }
  const recurring = [...counts.values()].filter((count) => count > 1);
  return recurring.length > 1 && recurring.reduce((sum, count) => sum + count) >= new Set(stems).size / 2;
}

/** What the names of `files` say: `Author_Title_1864`, `Author - Title (1864)`, `author.work.part.3.tess`. */
export function readFileNames(files: string[]): Map<string, FileName> {
  const serials = serialPrefixes(files.map(nameOf));
  const parsed = files.map((file) => ({ file, ...splitName(file, serials) }));
  const firstWordIsAuthor = namesAuthors(parsed.map(({ stem }) => stem));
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
      const dashed = /^(\p{Lu}\D*?) [-–—] (.+)$/u.exec(stem)?.slice(1);
      const [author, title] =
        (dashed && !COMMON_NOUN.test(dashed[0]) ? dashed : undefined) ??
        (endsInYear || firstWordIsAuthor ? underscored(stem) : undefined) ??
        [];
      const authors = author === undefined ? undefined : readAuthors(titled(author)).authors;
      const asTitle = author && !dashed ? spaced(stem) : undefined;
      return [file, { metadata: { title: spaced(title ?? stem) || stem, authors, year }, part, asTitle }];
    }),
  );
}
