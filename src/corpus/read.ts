import { decode } from './decode';
import { formatOf } from './formats';
import type { Reading, SourceFile } from './model';
import { finishReading, readShownText } from './read-shown';
import { readExtractedFeatures } from './readers/extracted-features';
import { readHtml } from './readers/html';
import { readJsonLines, readRows } from './readers/rows';
import { messageOf, UserError } from './user-error';

export { readUnsaved } from './read-shown';

/** VS Code shows a file in any other encoding with marks in place of letters, so such a file gets the reading view. */
const EDITOR_ENCODINGS = ['utf-8', 'utf-16'];

function readFormat(file: string, bytes: Uint8Array): Reading {
  switch (formatOf(file)) {
    case 'extractedFeatures':
      return readExtractedFeatures(file, bytes);
    case 'table':
      return readRows(file, decode(bytes).text);
    case 'jsonLines':
      return readJsonLines(file, decode(bytes).text);
    case 'html':
      return { documents: readHtml(decode(bytes).text), problems: [] };
    default: {
      const { text, encoding } = decode(bytes);
      const { documents, problems } = readShownText(file, text);
      const view = EDITOR_ENCODINGS.includes(encoding) ? 'file' : 'reading';
      return { documents: documents.map((document) => ({ ...document, view })), problems };
    }
  }
}

/** Reads a file of any format. Each document's `metadata.language`, where set, is the one to index it in. */
export async function readSource(source: SourceFile, bytes: Uint8Array): Promise<Reading> {
  const { file } = source;
  try {
    return finishReading(source, await Promise.resolve(readFormat(file, bytes)));
  } catch (error) {
    const message = error instanceof UserError ? error.message : `This file could not be read: ${messageOf(error)}`;
    return { documents: [], problems: [{ file, line: null, message }] };
  }
}
