import { LARGEST_FILE, tooLarge } from '../limits';
import type { Reading } from '../model';
import { UserError } from '../user-error';
import { withoutGutenberg } from './gutenberg';
import { linesOf, writePages, type PrintedLine } from './pdf-layout';
import { metadataOfProperties } from './properties';

type TextItem = Parameters<typeof linesOf>[0][number];

const REFUSALS: Record<string, string> = {
  PasswordException: 'This PDF is locked by a password. Save a copy without one.',
  InvalidPDFException: 'This file is damaged, or is not a PDF.',
};

/** A page can draw a part of itself many times over. No book has this many characters for each byte of its file. */
const MOST_EXPANSION = 50;
const ALWAYS_ALLOWED = 100_000;

/** The text layer of a PDF, cited by page. */
export async function readPdf(file: string, bytes: Uint8Array): Promise<Reading> {
  // The parser's buffers grow by doubling.
  let room = 2 * LARGEST_FILE;
  const grow = (size: number) => {
    if ((room -= size) < 0) throw tooLarge('unpacks to');
  };
  // The build makes the parser call this: see scripts/bounded-pdf.mjs.
  Object.assign(globalThis, { lectioPdfGrows: grow });
  // The parser passes over a stream that fails, so a refusal must be repeated here.
  return readPages(file, bytes, () => grow(0)).finally(() => grow(0));
}

async function readPages(file: string, bytes: Uint8Array, checkRoom: () => void): Promise<Reading> {
  // The parser is large, and most folders have no PDF.
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    throw error.name in REFUSALS ? new UserError(REFUSALS[error.name]) : error;
  });
  try {
    const pages: PrintedLine[][] = [];
    let characters = Math.min(LARGEST_FILE, ALWAYS_ALLOWED + MOST_EXPANSION * bytes.length);
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const items: TextItem[] = [];
      // Not `for await`: the parser can only be stopped with a reason.
      const reader = (page.streamTextContent() as ReadableStream<{ items: TextItem[] }>).getReader();
      for (let next; !(next = await reader.read()).done;) {
        items.push(...next.value.items);
        for (const { str } of next.value.items) characters -= 1 + str.length;
        if (characters >= 0) continue;
        const error = new UserError('This PDF repeats its text far more often than any book does.');
        await reader.cancel(error);
        throw error;
      }
      checkRoom();
      pages.push(linesOf(items));
      page.cleanup();
    }
    const blank = pages.filter((lines) => !lines.length).length;
    const advice = 'Run it through text recognition (OCR) first.';
    if (blank === pages.length) throw new UserError(`This PDF has no text layer, only pictures of pages. ${advice}`);
    const document = writePages(pages, (await pdf.getPageLabels()) ?? []);
    if ((document.text.match(/[\p{Cc}\p{Co}\ufffd](?<!\n)/gu)?.length ?? 0) > document.text.length / 10) {
      throw new UserError(`This PDF’s fonts do not say which letters they draw. ${advice}`);
    }
    const { Title, Author } = (await pdf.getMetadata()).info as { Title?: string; Author?: string };
    const message = `${blank} of this PDF’s ${pages.length} pages have no text layer. ${advice}`;
    return {
      documents: [withoutGutenberg({ ...document, metadata: metadataOfProperties(Title, Author) })],
      problems: blank > 2 + pages.length / 4 ? [{ file, line: null, message }] : [],
    };
  } finally {
    await pdf.destroy();
  }
}
