import { modeFast } from 'simple-statistics';
import { authorKey, authorSortKey, inNaturalOrder, spellingsOf } from '../authors';
import { yearLabel } from '../dates';
import { formatOf, holdsRows } from '../formats';
import type { DocumentInfo } from '../model';
import type { CanonicalAuthor } from './canon/canon';
import { applyConvention, canonicalAuthors } from './conventions';
import type { Entry } from './merge';

/** Remembers for each key the one value that it is given, or null if it is given several. */
function agree<Value>(agreed: Map<string, Value | null>, key: string, value: Value): void {
  agreed.set(key, !agreed.has(key) || agreed.get(key) === value ? value : null);
}

/** In years. Sources disagree about a birth by less, and a father and son differ by more. */
const GENERATION = 18;

function tellNamesakesApart(documents: DocumentInfo[]): void {
  const born = documents.filter(({ birth }) => birth !== null).sort((a, b) => a.birth! - b.birth!);
  const births = new Map<string, number[]>();
  for (const { authors, birth } of born) {
    const known = births.get(authors[0]) ?? [];
    if (!known.length || birth! - known.at(-1)! >= GENERATION) births.set(authors[0], [...known, birth!]);
  }
  for (const document of born) {
    const [name] = document.authors;
    const known = births.get(name)!;
    if (known.length > 1)
      document.authors = [`${name} (born ${yearLabel(known.findLast((year) => year <= document.birth!)!)})`];
  }
}

/** The `vergil` of `vergil.aeneid.tess` stands for one person throughout such a collection. */
const authorCodeOf = (name: Entry['name']) => (name?.sides?.partedBy === 'tesserae' ? name.sides.first : undefined);

/** Where a table calls the author of cicero.orator.tess "Marcus Tullius Cicero", so is that of cicero.topica.tess. */
function expandAuthorCodes(entries: Entry[], documents: DocumentInfo[]): void {
  const fullNames = new Map<string, string | null>();
  const spellings = spellingsOf(entries.flatMap(({ stated, name }) => (authorCodeOf(name) && stated.authors) || []));
  for (const { stated, name } of entries) {
    const code = authorCodeOf(name);
    if (code && stated.authors?.length === 1) agree(fullNames, code, spellings.get(stated.authors[0]));
  }
  entries.forEach(({ stated: { authors }, name }, at) => {
    const [short] = documents[at].authors;
    const full = fullNames.get(authorCodeOf(name) ?? '');
    if (!authors && short && full && ` ${authorKey(full)}`.includes(` ${authorKey(short).slice(0, 3)}`))
      documents[at].authors = [full];
  });
}

function shareLifeDates(byOneAuthor: DocumentInfo[]): void {
  for (const date of ['birth', 'death'] as const) {
    const years = new Map<string, number | null>();
    for (const document of byOneAuthor) if (document[date] !== null) agree(years, document.authors[0], document[date]);
    for (const document of byOneAuthor) document[date] ??= years.get(document.authors[0]) ?? null;
  }
}

/** Whether the scholar gave a field, rather than an edition's header or a file's name. */
function isScholars({ stated, header: { file, metadata } }: Entry, field: 'authors' | 'title'): boolean {
  if (!stated[field]) return false;
  return stated[field] !== metadata[field] || !!metadata.story || holdsRows(file) || formatOf(file) === 'markdown';
}

/**
 * Calls a canonical author by one name: the scholar's, or else the usual one. An English writer has the fullest that
 * the corpus uses, so that a folder named by surnames keeps them.
 */
function nameAlike(canonical: Map<DocumentInfo, CanonicalAuthor>, documents: DocumentInfo[], own: Set<string>): void {
  const unsure = new Set(documents.flatMap((document) => (canonical.has(document) ? [] : document.authors)));
  const used = new Map<CanonicalAuthor, string[]>();
  for (const [{ authors }, author] of canonical)
    if (!used.get(author)?.push(authors[0])) used.set(author, [...authors]);
  const chosen = new Map<CanonicalAuthor, string>();
  for (const [author, names] of used) {
    const scholars = names.filter((name) => own.has(name));
    const fullest = names.reduce((a, b) => (b.length > a.length ? b : a));
    chosen.set(author, scholars.length ? modeFast(scholars) : author.language === 'en' ? fullest : author.names[0]);
  }
  // Renaming only some of the works of a "Pliny" would make two people of one.
  for (const [document, author] of canonical)
    if (!unsure.has(document.authors[0])) document.authors = [chosen.get(author)!];
}

/** Names are shown as they are spoken, unless the scholar's own tables file most of them by surname. */
function orderAlike(documents: DocumentInfo[], own: Set<string>): void {
  const names = [...new Set(documents.flatMap(({ authors }) => authors))].filter((name) => name.includes(' '));
  const filed = names.filter((name) => own.has(name) && inNaturalOrder(name) !== name);
  const inOrder = filed.length > names.length / 2 ? authorSortKey : inNaturalOrder;
  const changed = new Map(names.filter((name) => inOrder(name) !== name).map((name) => [name, inOrder(name)]));
  for (const document of documents) {
    if (changed.size) document.authors = document.authors.map((name) => changed.get(name) ?? name);
    document.translators &&= document.translators.map(inNaturalOrder);
  }
}

/** Gives each author one name throughout, and the life dates on which their works agree, or else the conventional. */
export function unifyAuthors(entries: Entry[], documents: DocumentInfo[]): void {
  expandAuthorCodes(entries, documents);
  const spellings = spellingsOf(documents.flatMap(({ authors }) => authors));
  for (const document of documents) {
    if (document.authors.length) document.authors = [...new Set(document.authors.map((name) => spellings.get(name)!))];
  }
  const own = new Set(documents.flatMap(({ authors }, at) => (isScholars(entries[at], 'authors') ? authors : [])));
  const canonical = canonicalAuthors(documents);
  nameAlike(canonical, documents, own);
  orderAlike(documents, own);

  const byOneAuthor = documents.filter(({ authors, translators }) => authors.length === 1 && !translators);
  tellNamesakesApart(byOneAuthor);
  shareLifeDates(byOneAuthor);
  documents.forEach((document, at) => {
    if (canonical.has(document)) applyConvention(document, canonical.get(document)!, !isScholars(entries[at], 'title'));
  });
}
