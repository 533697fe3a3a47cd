import type { SourceDocument } from '../model';
import { wholeNameOf } from './file-names';

const TITLE_PAGE = 2000;
/** An author's surname may stand before the title once, as in a list of books, but not again and again. */
const OFTEN = 3;

/** Whether the text shows that the first words of a name such as `Moby_Dick_1851` belong together. */
export function showsNameIsTitle(file: string, { text, body }: SourceDocument): boolean {
  const name = wholeNameOf(file);
  if (!name) return false;
  const opening = text.slice(0, (body?.start ?? 0) + TITLE_PAGE).normalize();
  const headings = opening.split(/[\r\n]+/).map((line) => line.slice(0, name.length + 20));
  return headings.some((line) => beginsWithTitle(line, name)) || text.split(name, OFTEN + 1).length > OFTEN;
}

const wordsOf = (title: string) =>
  `${title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/^ ?(?:the )?/, '')} `;

export const beginsWithTitle = (text: string, title: string): boolean => wordsOf(text).startsWith(wordsOf(title));
