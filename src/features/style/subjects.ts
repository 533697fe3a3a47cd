import { median, mode } from 'simple-statistics';
import { compareText } from '../../language/span';
import type { Work } from '../../store/works';

/** Below this a text is left out: its counts say next to nothing. */
export const FEWEST_WORDS = 100;
/** Below this, what is said of a text comes with a warning. */
const SHORT_WORDS = 2000;

export type Unit = 'works' | 'authors';

/** Something that has a style: a work, or all that an author wrote alone. */
export interface Subject {
  /** A work's id, or an author's name as the corpus lists it. */
  id: string;
  name: string;
  authors: string[];
  year: number | null;
  yearFrom: 'life' | 'works' | null;
  words: number;
  works: Work[];
}

export interface SubjectInfo extends Omit<Subject, 'works'> {
  /** For labels: the authors' surnames, where they can be told. */
  surnames: string;
  works: number;
  short: boolean;
}

const INVERTED = /^([^,]+), (\p{Lu}[^,(]*?)(?: \(.*\))?$/u;

/** `Austen, Jane` is `Jane Austen` in a sentence. */
export const spokenName = (name: string): string => name.replace(INVERTED, '$2 $1');

export const infoOf = (subject: Subject): SubjectInfo => ({
  ...subject,
  surnames: subject.authors.map((name) => INVERTED.exec(name)?.[1] ?? name).join(' & '),
  works: subject.works.length,
  short: subject.words < SHORT_WORDS,
});

export const isLongEnough = ({ words }: Subject): boolean => words >= FEWEST_WORDS;

/** Whose style a work is in: that of a translation is its translator's. */
export const writersOf = ({ authors, translators }: Work): string[] =>
  translators?.map((name) => `${spokenName(name)} (translator)`) ?? authors;

/** Which texts the concordance is to search for some subjects. It knows no translator as an author. */
export function amongOf(subjects: Subject[], unit: Unit): { works: string[] } | { authors: string[] } {
  const works = subjects.flatMap((subject) => subject.works);
  return unit === 'authors' && works.every(({ translators }) => !translators)
    ? { authors: [...new Set(works.map(({ authors }) => authors[0]))] }
    : { works: works.map(({ id }) => id) };
}

const midlife = ({ birth, death, translators }: Work) =>
  birth === null || death === null || translators ? [] : [(birth + death) / 2];
/** An edition's year may be centuries after the writing. */
const written = ({ date }: Work) => (date?.kind === 'work' ? [date.year] : []);

/** A work with no year of its own is placed at the middle of its author's life. */
function workSubject(work: Work): Subject {
  const { id, title, words } = work;
  const [year = null] = [...written(work), ...midlife(work)];
  const yearFrom = written(work).length ? 'works' : year === null ? null : 'life';
  return { id, name: title, authors: writersOf(work), year, yearFrom, words, works: [work] };
}

function authorSubject(name: string, works: Work[]): Subject {
  const years = works.flatMap(written);
  // Lectio knows the lives of only the famous, who would otherwise be dated unlike the rest.
  const lives = works.filter(({ convention }) => !years.length || !convention?.life).flatMap(midlife);
  const date: Pick<Subject, 'year' | 'yearFrom'> = lives.length
    ? { year: mode(lives), yearFrom: 'life' }
    : years.length
      ? { year: median(years), yearFrom: 'works' }
      : { year: null, yearFrom: null };
  return {
    id: name,
    name: spokenName(name),
    authors: [name],
    ...date,
    words: works.reduce((sum, { words }) => sum + words, 0),
    works,
  };
}

/** In date order, the undated last. An anonymous work is nobody's, and a joint one would make its authors alike. */
export function authorSubjects(works: Work[]): Subject[] {
  const byAuthor = new Map<string, Work[]>();
  for (const work of works) {
    const [name, other] = writersOf(work);
    if (name === undefined || other !== undefined) continue;
    if (!byAuthor.has(name)) byAuthor.set(name, []);
    byAuthor.get(name)!.push(work);
  }
  return [...byAuthor]
    .map(([name, own]) => authorSubject(name, own))
    .sort((a, b) => (a.year ?? Number.MAX_VALUE) - (b.year ?? Number.MAX_VALUE) || compareText(a.id, b.id));
}

export const subjectsOf = (works: Work[], unit: Unit): Subject[] =>
  unit === 'works' ? works.map(workSubject) : authorSubjects(works);
