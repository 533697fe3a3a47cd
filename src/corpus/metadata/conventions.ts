import { yearOf } from '../dates';
import type { DocumentInfo } from '../model';
import { bearersOf, titleKey, type Bearer, type CanonicalAuthor } from './canon/canon';

/** In years. A namesake's dates differ by more; sources that disagree, and most posthumous works, by less. */
const LEEWAY = 40;

/** A translation may be of any later time. JSON has no infinity. */
const TIMELESS = 9999;

function datesFit({ life, active }: CanonicalAuthor, document: DocumentInfo): boolean {
  if (document.translators) return true;
  const [from, to] = life ?? active;
  const isWithin = (year: number | null, first: number) => year === null || (year >= first && year <= to + LEEWAY);
  const earliestBirth = from - (life ? LEEWAY : 2 * LEEWAY);
  return (
    isWithin(yearOf(document), life ? from : from - LEEWAY) &&
    isWithin(document.death, from) &&
    isWithin(document.birth, earliestBirth) &&
    !(life && document.birth !== null && document.birth > from + LEEWAY)
  );
}

/** The one of a name's bearers who wrote a work of this title, or else the one whom the name means beyond doubt. */
function authorOf(document: DocumentInfo, bearers: Bearer[]): CanonicalAuthor | undefined {
  const title = titleKey(document.workTitle);
  const byTitle = bearers.filter(({ author }) => author.works.has(title));
  if (byTitle.length === 1) return byTitle[0].author;
  const sure = bearers.filter(({ author, isDoubtful }) => !isDoubtful && datesFit(author, document));
  // In English, "Jerome" may be the humorist.
  const ofLanguage = bearers.filter(({ author }) => author.language === document.language);
  return sure.length === 1 && (!ofLanguage.length || ofLanguage.includes(sure[0])) ? sure[0].author : undefined;
}

/** The canonical author of each document by one author, where there is no doubt of it. */
export function canonicalAuthors(documents: DocumentInfo[]): Map<DocumentInfo, CanonicalAuthor> {
  const bearers = new Map<string, Bearer[]>();
  const found = new Map<DocumentInfo, CanonicalAuthor>();
  for (const document of documents) {
    const [name, other] = document.authors;
    if (!name || other) continue;
    if (!bearers.has(name)) bearers.set(name, bearersOf(name));
    const author = bearers.get(name)!.length > 0 && authorOf(document, bearers.get(name)!);
    if (author) found.set(document, author);
  }
  return found;
}

/** Adds what convention says of a document and nothing else has. It never gives a year. */
export function applyConvention(document: DocumentInfo, author: CanonicalAuthor, mayRetitle: boolean): void {
  const { work, givesWay } = author.works.get(titleKey(document.workTitle)) ?? {};
  if (work && givesWay && mayRetitle) {
    document.title = document.title.replace(document.workTitle, work.titles[0]);
    document.workTitle = work.titles[0];
  }
  const [birth, death] = author.life ?? author.active;
  const [from, to] = work?.written ?? author.active;
  const lacksLife = document.birth === null && document.death === null;
  const takesLife = lacksLife && !document.translators && (yearOf(document) ?? birth) >= birth;
  if (takesLife) Object.assign(document, { birth, death });
  document.convention = {
    names: author.names,
    titles: work?.titles ?? [],
    written: [from, document.translators ? TIMELESS : to],
    life: takesLife ? (author.life ? 'life' : 'floruit') : null,
  };
}

type Named = Pick<DocumentInfo, 'workUrn' | 'work' | 'workTitle' | 'authors' | 'convention'>;

const usualTitle = ({ convention, workTitle }: Named) => titleKey(convention?.titles[0] ?? workTitle);

/** Whether two documents are parts, editions or translations of one work. */
export function areSameWork(a: Named, b: Named): boolean {
  if (a.work === b.work) return true;
  if (a.workUrn && b.workUrn) return a.workUrn === b.workUrn;
  return a.authors.length > 0 && a.authors.join() === b.authors.join() && usualTitle(a) === usualTitle(b);
}

/** What else a work and its author are called, for matching what the scholar types. */
export const otherNamesOf = ({ convention }: Pick<DocumentInfo, 'convention'>): string[] =>
  convention ? [...convention.names, ...convention.titles] : [];
