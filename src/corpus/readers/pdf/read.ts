import { UserError } from '../../../base/user-error';
import type { Reading } from '../../model';
import { withoutGutenberg } from '../gutenberg';
import { metadataOfProperties } from '../properties';
import { writePages } from './layout';
import { extractInProcess } from './process';

const ADVICE = 'Run it through text recognition (OCR) first.';

/** The text layer of a PDF, cited by page. */
export async function readPdf(file: string, bytes: Uint8Array): Promise<Reading> {
  const { pages, labels, title, author } = await extractInProcess(bytes);
  const blank = pages.filter((lines) => !lines.length).length;
  if (blank === pages.length) throw new UserError(`This PDF has no text layer, only pictures of pages. ${ADVICE}`);
  const document = writePages(pages, labels);
  if ((document.text.match(/[\p{Cc}\p{Co}\ufffd](?<!\n)/gu)?.length ?? 0) > document.text.length / 10)
    throw new UserError(`This PDF’s fonts do not say which letters they draw. ${ADVICE}`);
  const message = `${blank} of this PDF’s ${pages.length} pages have no text layer. ${ADVICE}`;
  return {
    documents: [withoutGutenberg({ ...document, metadata: metadataOfProperties(title, author) })],
    problems: blank > 2 + pages.length / 4 ? [{ file, line: null, message }] : [],
  };
}
