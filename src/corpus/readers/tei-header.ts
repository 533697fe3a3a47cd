import { readAuthors } from '../authors';
import { possibleDates, readYear } from '../dates';
import type { Metadata } from '../model';
import type { XmlElement } from './elements';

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

/** Title, authors and dates from a tree that holds a `teiHeader` and any `standOff`. */
export function metadataOfTei(header: XmlElement): Metadata {
  const [statement = header] = header.all('titlestmt');
  const titles = statement.all('title');
  const title = (ofType(titles, /^main$/)[0] ?? titles[0])?.text('note').replace(/ ?[:(] ?(\p{L}+ )?ELTeC\b.*/iu, '');
  const cited = header.all('sourcedesc', 'author');
  const named = statement.all('author').length ? statement.all('author') : cited.slice(0, 1);
  const people = readAuthors(named.map(nameOf));
  // Life dates may stand only in the catalogue heading of the printed source.
  const surname = people.authors[0]?.split(',')[0].split(' ').at(-1);
  const headings = cited
    .map((author) => readAuthors(author.text()))
    .filter(({ authors }) => surname && authors[0]?.includes(surname));
  const life = (date: 'birth' | 'death') =>
    people[date] ?? earliest(named[0]?.all(date) ?? []) ?? headings.find((heading) => heading[date])?.[date];
  const { year, yearIsEdition } = dateOf(header);
  const { dates } = possibleDates({ year, birth: life('birth'), death: life('death') });
  return { title: title || undefined, authors: named.length ? people.authors : undefined, ...dates, yearIsEdition };
}

/** How many divisions come before the line number in a citation, where a CTS header says so. */
export function divisionsBeforeLine(header: XmlElement): number | undefined {
  const patterns = header.all('crefpattern').map(({ attributes }) => attributes.replacementpattern ?? '');
  const place = /:l\[@n=\\?['"]\$(\d)/.exec(patterns.join())?.[1];
  return place ? Number(place) - 1 : undefined;
}
