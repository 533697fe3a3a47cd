import type { SourceDocument } from '../model';
import { LINE, PARAGRAPH, raised, TextBuilder } from './text-builder';

/** In points, with `y` rising up the page. */
export interface PrintedLine {
  text: string;
  x: number;
  y: number;
  height: number;
}

/** What follows a dropped capital is smaller still, and the words of a scanned line waver by less. */
const isRaised = (y: number, height: number, line: PrintedLine) =>
  y > line.y + 0.2 * line.height && height < 0.85 * line.height && height > 0.5 * line.height;

export function linesOf(items: { str: string; transform: number[]; height: number; hasEOL: boolean }[]): PrintedLine[] {
  const lines: PrintedLine[] = [];
  let line: PrintedLine | undefined;
  for (const { str, transform, height, hasEOL } of items) {
    const [x, y] = transform.slice(4);
    if (line && str.trim() && Math.abs(y - line.y) > 0.8 * Math.max(height, line.height)) line = undefined;
    if (line) line.text += isRaised(y, height, line) ? raised(str) : str;
    else if (str.trim()) lines.push((line = { text: str, x, y, height }));
    if (hasEOL) line = undefined;
  }
  return lines;
}

const PAGE_NUMBER = /^\W*(?:page )?(?:\d+(?: ?(?:of|\/) ?\d+)?|(?=[ivx])x{0,3}(?:i[xv]|v?i{0,3}))\W*$/;
/** A line that tops or ends this many pages at the same height is a running head. */
const RUNNING = 3;

/** Drops page numbers and running heads. */
function withoutFurniture(pages: PrintedLine[][]): PrintedLine[][] {
  const pattern = ({ text, y }: PrintedLine) => `${Math.round(y / 8)} ${text.replace(/^[\d\s]+|[\d\s/]+$/g, '')}`;
  const margins = pages.map((lines) => {
    const [bottom, top] = [Math.min, Math.max].map((most) => lines.reduce((y, line) => most(y, line.y), lines[0]?.y));
    return lines.filter(({ y }) => y - bottom < 3 || top - y < 3);
  });
  const counts = new Map<string, number>();
  for (const line of margins.flat()) counts.set(pattern(line), (counts.get(pattern(line)) ?? 0) + 1);
  const isFurniture = (line: PrintedLine) =>
    PAGE_NUMBER.test(line.text.replace('Page', 'page')) || counts.get(pattern(line))! >= RUNNING;
  const furniture = new Set(margins.flat().filter(isFurniture));
  return pages.map((lines) => lines.filter((line) => !furniture.has(line)));
}

/** Keeps the printed lines. A wider gap, or an indented line after the end of a sentence, begins a paragraph. */
export function writePages(printed: PrintedLine[][], labels: string[]): Omit<SourceDocument, 'metadata'> {
  const pages = withoutFurniture(printed);
  const gaps = pages
    .flatMap((lines) => lines.slice(1).map((line, at) => lines[at].y - line.y))
    .filter((gap) => gap > 1);
  const leading = Float64Array.from(gaps).sort()[gaps.length >> 2];
  const text = new TextBuilder();
  let endsSentence = false;
  pages.forEach((lines, page) => {
    text.cite(labels[page] || String(page + 1));
    lines.forEach((line, at) => {
      const [before, after] = [lines.at(at ? at - 1 : lines.length), lines.at(at + 1)];
      const indent = Math.max(line.x - (before?.x ?? line.x), line.x - (after?.x ?? line.x));
      const isIndented = indent > line.height / 2 && indent < 5 * line.height;
      text.end((before && before.y - line.y > 1.3 * leading) || (isIndented && endsSentence) ? PARAGRAPH : LINE);
      text.write(line.text);
      endsSentence = /[.!?:]\P{L}{0,3}$/u.test(line.text);
    });
  });
  return text.done();
}
