import type { Metadata, SourceDocument } from '../model';
import { authorsNamed, readingsOfName, type FileName } from './file-names';

const TITLE_PAGE = 2000;
/** An author's surname may stand before the title once, as in a list of books, but not again and again. */
const OFTEN = 3;

const wordsOf = (title: string) =>
  `${title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/^the /, '')} `;

const beginsWithTitle = (text: string, title: string) => wordsOf(text).startsWith(wordsOf(title));
const endsWithName = (text: string, name: string) => ` ${wordsOf(text)}`.endsWith(` ${wordsOf(name)}`);

/** Whether the text shows a name such as `Moby_Dick_1851` to be all title, or not to be; undefined if it shows neither. */
export function showsNameIsTitle(file: string, { text, body }: SourceDocument): boolean | undefined {
  const readings = readingsOfName(file);
  if (!readings) return undefined;
  const { asTitle, author, title } = readings;
  const opening = text.slice(0, (body?.start ?? 0) + TITLE_PAGE).normalize();
  const lines = opening.split(/[\r\n]+/).map((line) => line.trim().slice(0, asTitle.length + 40));
  if (lines.some((line) => beginsWithTitle(line, asTitle)) || text.split(asTitle, OFTEN + 1).length > OFTEN)
    return true;
  const isByline = (line: string) => /\b(?:by|par|von) /i.test(line) && endsWithName(line, author);
  return lines.some((line) => isByline(line) || wordsOf(line) === wordsOf(title)) ? false : undefined;
}

/** The reading of a file's name that its text, or what is stated of it, bears out. */
export function settled(name: FileName | undefined, own: Metadata, stated: Metadata): FileName | undefined {
  if (!name?.readings || (stated.title && stated.authors)) return name;
  const { asTitle, author, title } = name.readings;
  const { year, authors } = name.metadata;
  if (own.nameIsTitle || (stated.title && beginsWithTitle(stated.title, asTitle)))
    return { ...name, metadata: { title: asTitle, year } };
  if (authors) return name;
  const isShown = own.nameIsTitle === false || stated.authors?.some((each) => endsWithName(each.split(',')[0], author));
  return isShown ? { ...name, metadata: { title, authors: authorsNamed(author), year } } : name;
}
