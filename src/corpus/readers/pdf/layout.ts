import type { SourceDocument } from '../../model';
import { LINE, PARAGRAPH, TextBuilder } from '../text-builder';
import type { PrintedLine } from './extract';
import { furnitureOf, pageCitations } from './furniture';

const ENDS_SENTENCE = /[.!?:]\P{L}{0,3}$/u;
const NOTE_MARK = /^\s*(?:\d{1,3}(?!\d)|[*†‡§¹²³⁴-⁹]|\[\d+\]|\(\d+\))/;
/** Notes are set in type of less than this share of the text's size. */
const SMALLER = 0.93;

/** The size in which most pages begin. By the number of letters, long notes would outweigh the text. */
function textSize(pages: PrintedLine[][]): number {
  const sizes = pages.flatMap((lines) => lines.toSorted((a, b) => b.y - a.y).slice(0, Math.ceil(lines.length / 2)));
  return Float64Array.from(sizes, ({ height }) => height).sort()[sizes.length >> 1];
}

/** Each page's footnotes: the small type below all of its text, from the first mark or from a note that runs over. */
function footnotesOf(pages: PrintedLine[][]): PrintedLine[][] {
  const small = SMALLER * textSize(pages);
  let runsOver = false;
  return pages.map((lines) => {
    const foot = lines.reduce((y, line) => (line.height < small ? y : Math.min(y, line.y)), Infinity);
    const below = foot < Infinity ? lines.filter(({ y }) => y < foot) : [];
    const first = runsOver ? 0 : below.findIndex(({ text }) => NOTE_MARK.test(text));
    const notes = first < 0 ? [] : below.slice(first);
    runsOver = notes.length > 0 && !ENDS_SENTENCE.test(notes.at(-1)!.text);
    return notes;
  });
}

/**
 * Keeps the printed lines. A wider gap, or an indented line after the end of a sentence, begins a paragraph.
 * Footnotes follow the body, where they can be read but are not searched.
 */
export function writePages(printed: PrintedLine[][], labels: string[]): Omit<SourceDocument, 'metadata'> {
  const furniture = furnitureOf(printed);
  const citations = pageCitations(
    printed.map((lines) => lines.filter((line) => furniture.has(line))),
    labels,
  );
  const withNotes = printed.map((lines) => lines.filter((line) => !furniture.has(line)));
  const footnotes = footnotesOf(withNotes);
  const isNote = new Set(footnotes.flat());
  const pages = withNotes.map((lines) => lines.filter((line) => !isNote.has(line)));
  const gaps = pages
    .flatMap((lines) => lines.slice(1).map((line, at) => lines[at].y - line.y))
    .filter((gap) => gap > 1);
  const leading = Float64Array.from(gaps).sort()[gaps.length >> 2];
  const text = new TextBuilder();
  const starts = [];
  let endsSentence = false;
  for (const lines of pages) {
    starts.push(text.mark());
    lines.forEach((line, at) => {
      const [before, after] = [lines.at(at ? at - 1 : lines.length), lines.at(at + 1)];
      const indent = Math.max(line.x - (before?.x ?? line.x), line.x - (after?.x ?? line.x));
      const isIndented = indent > line.height / 2 && indent < 5 * line.height;
      text.end((before && before.y - line.y > 1.3 * leading) || (isIndented && endsSentence) ? PARAGRAPH : LINE);
      text.write(line.text);
      endsSentence = ENDS_SENTENCE.test(line.text);
    });
  }
  const notesStart = text.mark();
  footnotes.forEach((notes, page) => {
    text.end(PARAGRAPH);
    if (notes.length) text.writeLines([`Notes to ${citations[page]}`, ...notes.map((note) => note.text)].join('\n'));
  });
  const document = text.done(starts.map((start, page) => ({ ...start, label: citations[page], runsOn: true })));
  return { ...document, body: { start: 0, end: Math.min(notesStart.offset, document.text.length) } };
}
