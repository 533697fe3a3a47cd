import { UserError } from '../../base/user-error';
import type { Reading } from '../model';
import { withoutGutenberg } from './gutenberg';
import { PdfAllowance } from './pdf-allowance';
import { linesOf, writePages, type PrintedLine } from './pdf-layout';
import { metadataOfProperties } from './properties';

type TextItem = Parameters<typeof linesOf>[0][number];

const REFUSALS: Record<string, string> = {
  PasswordException: 'This PDF is locked by a password. Save a copy without one.',
  InvalidPDFException: 'This file is damaged, or is not a PDF.',
};

/** The text layer of a PDF, cited by page. */
export async function readPdf(file: string, bytes: Uint8Array): Promise<Reading> {
  const allowance = new PdfAllowance(bytes.length);
  // The build makes the parser ask this: see scripts/bounded-pdf.mjs.
  Object.assign(globalThis, { lectioPdf: allowance });
  // The parser passes over a stream that fails, so a refusal must be repeated here.
  return readPages(file, bytes, allowance).finally(() => allowance.check());
}

async function readPages(file: string, bytes: Uint8Array, allowance: PdfAllowance): Promise<Reading> {
  // The parser is large, and most folders have no PDF.
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    throw error.name in REFUSALS ? new UserError(REFUSALS[error.name]) : error;
  });
  try {
    const pages: PrintedLine[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const items: TextItem[] = [];
      // Not `for await`: the parser can only be stopped with a reason.
      const reader = (page.streamTextContent() as ReadableStream<{ items: TextItem[] }>).getReader();
      for (let next; !(next = await reader.read()).done;) {
        items.push(...next.value.items);
        for (const { str } of next.value.items) allowance.characters -= 1 + str.length;
        if (allowance.characters < 0) await reader.cancel(new Error('Too much text'));
      }
      allowance.check();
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
