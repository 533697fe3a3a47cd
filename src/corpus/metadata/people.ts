import { authorKey, spellingsOf } from '../authors';
import { yearLabel } from '../dates';
import type { DocumentInfo } from '../model';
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

/** Gives each author one spelling throughout, and the life dates on which the author's other works agree. */
export function unifyAuthors(entries: Entry[], documents: DocumentInfo[]): void {
  // Where a table calls the author of cicero.orator.tess "Marcus Tullius Cicero", so is that of cicero.topica.tess.
  const fullNames = new Map<string, string | null>();
  const stated = spellingsOf(entries.flatMap(({ stated, name }) => (name?.authorCode && stated.authors) || []));
  for (const {
    stated: { authors },
    name,
  } of entries) {
    if (name?.authorCode && authors?.length === 1) agree(fullNames, name.authorCode, stated.get(authors[0]));
  }
  entries.forEach(({ stated: { authors }, name }, at) => {
    const [short] = documents[at].authors;
    const full = fullNames.get(name?.authorCode ?? '');
    if (!authors && short && full && ` ${authorKey(full)}`.includes(` ${authorKey(short).slice(0, 3)}`))
      documents[at].authors = [full];
  });

  const spellings = spellingsOf(documents.flatMap(({ authors }) => authors));
  for (const document of documents) {
    document.authors = [...new Set(document.authors.map((name) => spellings.get(name)!))];
  }

  const byOneAuthor = documents.filter(({ authors }) => authors.length === 1);
  tellNamesakesApart(byOneAuthor);
  for (const date of ['birth', 'death'] as const) {
    const years = new Map<string, number | null>();
    for (const document of byOneAuthor) if (document[date] !== null) agree(years, document.authors[0], document[date]);
    for (const document of byOneAuthor) document[date] ??= years.get(document.authors[0]) ?? null;
  }
}
