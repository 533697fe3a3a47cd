import { languageTag } from '../../language/languages';
import { readAuthors } from '../authors';
import { possibleDates, readYear } from '../dates';
import type { Metadata } from '../model';
import { findColumns, isBlank } from '../table';

const names = (list: string) => list.split(/,\s+/);

/** What a column of a table, a field of a JSON record or a line of front matter may be called. */
export const METADATA_COLUMNS = {
  file: names('file, filename, file path, path, files, filenames, text file, datei, dateiname, fichier, archivo'),
  id: names('id, identifier, doc id, document id, text id, xml:id, htid, doi'),
  title: names('title, work title, article title, document title, item title, titles, titel, titre, titolo, título'),
  authors:
    names(`author, authors, author name, author names, creator, creators, writer, poet, autor, autorin, auteur, autore,
    verfasser`),
  translators: names('translator, translators, translated by, übersetzer, traducteur, traduttore, traductor'),
  givenName: names('first name, given name, forename, author first name, author given name, vorname, prénom'),
  surname: names('last name, surname, family name, author last name, author surname, nachname, nom de famille'),
  year: names(`year, first published, first publication, first edition, publication year, pub year, year published,
    year of publication, date, publication date, pub date, date published, date of publication, published, written,
    date written, date of composition, jahr, erscheinungsjahr, année, date de publication, anno, año, datum, fecha`),
  editionYear: names('edition year, edition date, year of edition'),
  birth: names(`birth, born, birth year, year of birth, birth date, date of birth, author birth, author birth year,
    author year of birth, geburtsjahr, naissance`),
  death: names(`death, died, death year, year of death, death date, date of death, author death, author death year,
    author year of death, todesjahr`),
  language: names('language, lang, languages, sprache, langue, lingua, idioma'),
  work: names('work, work id'),
};

export type MetadataField = keyof typeof METADATA_COLUMNS;

/** Where a header has the column of this name, or of any synonym if it is a field's first name. */
export function columnFor(name: string, header: string[]): number | undefined {
  const field = Object.values(METADATA_COLUMNS).find((synonyms) => synonyms[0] === name);
  return findColumns(header, { wanted: field ?? [name] }).wanted;
}

/** Longer values are texts in their own right, of no use in a filter. */
const LONGEST_VALUE = 500;

export const oneLine = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** The people whose given names are in one cell and whose surnames are in another. */
function joinedNames(given: string, surname: string): string[] {
  const [firsts, lasts] = [given, surname].map((cell) => cell.split(/[;|/]| (?:and|und|&) /));
  const isPaired = (at: number) => firsts.length === lasts.length && !isBlank(firsts[at].trim());
  return lasts.map((last, at) => (isPaired(at) ? `${firsts[at]} ${last}` : last));
}

/** The columns that `columnOf` does not claim, by the name under which each is kept. */
export function ownColumns(header: string[], columnOf: Partial<Record<string, number>>): [name: string, at: number][] {
  const claimed = Object.values<number | undefined>({ ...columnOf, givenName: undefined, surname: undefined });
  return header.flatMap((name, at) =>
    oneLine(name) && !claimed.includes(at) ? [[oneLine(name).toLowerCase(), at]] : [],
  );
}

/** What a row says of a document. For many rows under one header, work out `own` once. */
export function metadataOfRow(
  header: string[],
  cells: string[],
  columnOf: Partial<Record<string, number>>,
  own = ownColumns(header, columnOf),
): { metadata: Metadata; faults: string[] } {
  const faults: string[] = [];
  const cell = (field: MetadataField) => cells[columnOf[field] ?? -1] ?? '';
  const yearIn = (field: MetadataField) => {
    const { year, fault } = readYear(cell(field));
    if (fault) faults.push(fault);
    return year;
  };
  const written = cell('authors') || (!isBlank(cell('surname')) && joinedNames(cell('givenName'), cell('surname')));
  const people = written ? readAuthors(written) : undefined;
  let year = yearIn('year');
  const editionYear = yearIn('editionYear');
  const isBeforeEra = cells.some((each, at) => /^b\.? ?c\.?(e\.?)?$/i.test(each) && /^era$|\bbce?\b/i.test(header[at]));
  if (isBeforeEra && year && year > 0 && !/a\.? ?d|c\.? ?e/i.test(cell('year'))) {
    // So late a year may be a translation's, beside the era of its original.
    if (year >= 1000) faults.push(`Write the year ${year} with its era, as ${year} BCE or ${year} CE.`);
    year = year < 1000 ? -year : undefined;
  }
  const { dates, fault } = possibleDates({
    year: year ?? editionYear,
    birth: yearIn('birth') ?? people?.birth,
    death: yearIn('death') ?? people?.death,
  });
  if (fault) faults.push(fault);

  const [named] = cell('language')
    .slice(0, 100)
    .split(/ *[;,] */);
  const language = isBlank(named) ? undefined : languageTag(named);
  if (!language && !isBlank(named)) {
    faults.push(`“${named}” is not a language that Lectio knows. Write a name such as Latin, or a code such as la.`);
  }

  const columns = own
    .filter(([, at]) => cells[at] && cells[at].length <= LONGEST_VALUE)
    .map(([name, at]) => [name, oneLine(cells[at])] as const);
  const metadata = {
    id: cell('id') || undefined,
    title: oneLine(cell('title')) || undefined,
    authors: people?.authors,
    translators: cell('translators') ? readAuthors(cell('translators')).authors : undefined,
    ...dates,
    yearIsEdition: (year === undefined && dates.year !== undefined) || undefined,
    language,
    work: oneLine(cell('work')) || undefined,
    columns: Object.fromEntries(columns),
  };
  return { metadata, faults };
}

/** A field of JSON or YAML as a table would hold it. Lists are joined; anything deeper has no place in a cell. */
export function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(cellOf).filter(Boolean).join('; ');
  if (typeof value === 'object' && value && 'name' in value) return typeof value.name === 'string' ? value.name : '';
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value).trim()
    : '';
}
