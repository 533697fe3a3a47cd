import type { SourceDocument } from '../model';
import { readFileNames, spaced } from './file-names';

const TITLE_PAGE = 2000;
/** An author's surname may stand before the title once, as in a list of books, but not again and again. */
const OFTEN = 3;

const wordsOf = (title: string) =>
  `${title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/^the /, '')} `;

export const beginsWithTitle = (text: string, title: string): boolean => wordsOf(text).startsWith(wordsOf(title));
export const endsWithName = (text: string, name: string): boolean => ` ${wordsOf(text)}`.endsWith(` ${wordsOf(name)}`);

/** Whether the text shows a name such as `Moby_Dick_1851` to be all title, or not to be; undefined if it shows neither. */
export function showsNameIsTitle(file: string, { text, body }: SourceDocument): boolean | undefined {
  const { stem, sides } = readFileNames([file]).get(file)!;
  if (sides?.partedBy !== '_') return undefined;
  const asTitle = spaced(stem);
  const opening = text.slice(0, (body?.start ?? 0) + TITLE_PAGE).normalize();
  const lines = opening.split(/[\r\n]+/).map((line) => line.trim().slice(0, asTitle.length + 40));
  if (lines.some((line) => beginsWithTitle(line, asTitle)) || text.split(asTitle, OFTEN + 1).length > OFTEN)
    return true;
  const isByline = (line: string) => /\b(?:by|par|von) /i.test(line) && endsWithName(line, sides.first);
  return lines.some((line) => isByline(line) || wordsOf(line) === wordsOf(sides.last)) ? false : undefined;
}
