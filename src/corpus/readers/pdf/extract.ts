import { UserError } from '../../../base/user-error';
import { LARGEST_FILE } from '../../limits';
import { raised } from '../text-builder';

/** In points, with `y` rising up the page. */
export interface PrintedLine {
  text: string;
  x: number;
  y: number;
  /** Of the type in which most of it is set. */
  height: number;
}

export interface PrintedText {
  pages: PrintedLine[][];
  /** What the file itself calls its pages, if anything. */
  labels: string[];
  title?: string;
  author?: string;
}

interface TextItem {
  str: string;
  transform: number[];
  height: number;
  hasEOL: boolean;
}

/** A page can draw a part of itself many times over. No book has this many characters for each byte of its file. */
const MOST_EXPANSION = 50;
const ALWAYS_ALLOWED = 100_000;

const REFUSALS: Record<string, string> = {
  PasswordException: 'This PDF is locked by a password. Save a copy without one.',
  InvalidPDFException: 'This file is damaged, or is not a PDF.',
};

/** What follows a dropped capital is smaller still, and the words of a scanned line waver by less. */
const isRaised = (y: number, height: number, line: PrintedLine) =>
  y > line.y + 0.2 * line.height && height < 0.85 * line.height && height > 0.5 * line.height;

function linesOf(items: TextItem[]): PrintedLine[] {
  const lines: PrintedLine[] = [];
  let line: PrintedLine | undefined;
  for (const { str, transform, height, hasEOL } of items) {
    const [x, y] = transform.slice(4);
    if (line && str.trim() && Math.abs(y - line.y) > 0.8 * Math.max(height, line.height)) line = undefined;
    if (line) {
      if (str.trim().length > line.text.length) Object.assign(line, { y, height });
      line.text += isRaised(y, height, line) ? raised(str) : str;
    } else if (str.trim()) lines.push((line = { text: str, x, y, height }));
    if (hasEOL) line = undefined;
  }
  return lines;
}

/** The text layer. PDF.js has no limit on its memory or time, so only a process that can be killed may call this. */
export async function extractText(bytes: Uint8Array): Promise<PrintedText> {
  const { getDocumentProxy } = await import('unpdf');
  let room = Math.min(LARGEST_FILE, ALWAYS_ALLOWED + MOST_EXPANSION * bytes.length);
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    throw new UserError(REFUSALS[error.name] ?? `This file could not be read: ${error.message}`);
  });
  try {
    const pages: PrintedLine[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const items = (await page.getTextContent()).items as TextItem[];
      for (const { str } of items) room -= 1 + str.length;
      if (room < 0) throw new UserError('This PDF repeats its text far more often than any book does.');
      pages.push(linesOf(items));
      page.cleanup();
    }
    const { Title, Author } = (await pdf.getMetadata()).info as { Title?: string; Author?: string };
    return { pages, labels: (await pdf.getPageLabels()) ?? [], title: Title, author: Author };
  } finally {
    await pdf.destroy();
  }
}
