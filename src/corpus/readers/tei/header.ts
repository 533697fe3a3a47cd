import { readAuthors } from '../../authors';
import { possibleDates, readYear } from '../../dates';
import type { Metadata } from '../../model';
import type { XmlElement } from '../elements';

const TRANSLATOR = /^(trl|trans\.?$|(english )?translat|übersetz|traduct|tradu[iz])/i;
const NOT_THE_NAME = ['idno', 'note', 'birth', 'death', 'affiliation', 'email', 'orgname'];
/** DraCor's rule: a play is dated by its first printing or performance, unless it was written this much earlier. */
const LONG_UNSEEN = 10;

function yearOf(date: XmlElement): number | undefined {
  const { when, notbefore, from, notafter, value } = date.attributes;
  const written = when ?? notbefore ?? from ?? notafter ?? value ?? date.text();
  // Imprints read "Anno Dom. M.DC.XV. [1615]".
  return readYear(written).year ?? readYear(/\b\d{4}\b/.exec(written)?.[0] ?? '').year;
}

function earliest(dates: XmlElement[]): number | undefined {
  const years = dates.flatMap((date) => yearOf(date) ?? []);
  return years.length ? years.reduce((a, b) => Math.min(a, b)) : undefined;
}

const ofType = (elements: XmlElement[], type: RegExp) =>
  elements.filter((each) => type.test(each.attributes.type ?? ''));

function dateOf(header: XmlElement): Pick<Metadata, 'year' | 'yearIsEdition'> {
  const sources = header.all('sourcedesc').flatMap(({ children }) => children);
  const dates = sources
    .filter(({ attributes }) => attributes.type !== 'digitalSource')
    .flatMap((source) => source.all('date'));
  const events = [...header.all('standoff', 'event'), ...dates];
  const written = earliest(ofType(events, /^(written|creation_date)$/));
  const shown = earliest(ofType(events, /^(print|premiere|first_?(edition|publication))$/i));
  const year =
    earliest(ofType(header.all('sourcedesc', 'bibl'), /^first_?edition$/i).flatMap((source) => source.all('date'))) ??
    (shown !== undefined && shown - (written ?? shown) <= LONG_UNSEEN ? shown : written) ??
    earliest(header.all('creation', 'date'));
  // A header may give the creation of the file in place of the work's, but no source is older than its work.
  const printed = earliest(dates);
  if (year !== undefined && (shown !== undefined || year <= (printed ?? year) + 1)) return { year };
  return printed === undefined ? {} : { year: printed, yearIsEdition: true };
}

function nameOf(author: XmlElement): string {
  const [person = author] = author.all('persname');
  const pieces = ['forename', 'namelink', 'surname'].flatMap((part) => person.all(part).map((each) => each.text()));
  return person.all('surname').length ? pieces.join(' ') : person.text(...NOT_THE_NAME);
}

/** What the elements around a body say of it. */
export interface Version {
  /** EpiDoc's `edition` or `translation`. */
  type?: string;
  urn?: string;
  language?: string;
}

function translatorsIn(part: XmlElement): XmlElement[] {
  const byRole = [...part.all('editor'), ...part.all('author')].filter(({ attributes }) =>
    TRANSLATOR.test(attributes.role ?? ''),
  );
  const statements = part
    .all('respstmt')
    .filter((each) => each.all('resp').some((resp) => TRANSLATOR.test(resp.text())));
  return [
    ...byRole,
    ...statements.flatMap(({ children }) => children.filter(({ name }) => /^(pers)?name$/.test(name))),
  ];
}

/** Undefined for an original. The header of one that was printed with a facing translation names the translator too. */
function translatorsOf(header: XmlElement, { type, urn = '', language }: Version): string[] | undefined {
  const parts = [...header.all('titlestmt'), ...header.all('sourcedesc')];
  const named = parts.map(translatorsIn).find((each) => each.length) ?? [];
  const isClassical = language === 'la' || language === 'grc';
  const isTranslation =
    type === 'translation' || (!isClassical && (named.length > 0 || (language && /:(latin|greek)Lit:/.test(urn))));
  // Perseus often gives a translator no role but editor.
  const people = named.length || !urn ? named : header.all('titlestmt', 'editor');
  return isTranslation ? readAuthors(people.map(nameOf)).authors : undefined;
}

/** Title, authors and dates from a tree that holds a `teiHeader` and any `standOff`. */
export function metadataOfTei(header: XmlElement, version: Version): Metadata {
  const [statement = header] = header.all('titlestmt');
  const titles = statement.all('title');
  const title = (ofType(titles, /^main$/)[0] ?? titles[0])?.text('note').replace(/ ?[:(] ?(\p{L}+ )?ELTeC\b.*/iu, '');
  const cited = header.all('sourcedesc', 'author');
  const stated = statement.all('author').filter(({ attributes }) => !TRANSLATOR.test(attributes.role ?? ''));
  const named = stated.length ? stated : cited.slice(0, 1);
  const people = readAuthors(named.map(nameOf));
  // Life dates may stand only in the catalogue heading of the printed source.
  const surname = people.authors[0]?.split(',')[0].split(' ').at(-1);
  const headings = cited
    .map((author) => readAuthors(author.text()))
    .filter(({ authors }) => surname && authors[0]?.includes(surname));
  const life = (date: 'birth' | 'death') =>
    people[date] ?? earliest(named[0]?.all(date) ?? []) ?? headings.find((heading) => heading[date])?.[date];
  const { year, yearIsEdition } = dateOf(header);
  const work = {
    title: title || undefined,
    authors: named.length ? people.authors : undefined,
    workUrn: /^urn:cts:\w+:[^.:]+\.[^.:]+/.exec(version.urn ?? '')?.[0],
  };
  const translators = translatorsOf(header, version);
  // A translation is as old as its printing, whenever its original was written.
  if (translators) return { ...work, translators, year: earliest(header.all('sourcedesc', 'imprint', 'date')) ?? year };
  return { ...work, ...possibleDates({ year, birth: life('birth'), death: life('death') }).dates, yearIsEdition };
}
