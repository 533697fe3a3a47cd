import { gunzipSync } from 'node:zlib';
import { messageOf, UserError } from '../base/user-error';
import { withoutBetaCode } from './beta-code';
import { decode, type DecodedText } from './decode';
import { formatOf } from './formats';
import { LARGEST_FILE, tooLarge } from './limits';
import { oneLine } from './metadata/columns';
import type { Problem, Reading, SourceDocument, SourceFile } from './model';
import { finishReading, readShownText } from './read-shown';
import { readDocx } from './readers/docx';
import { readEpub } from './readers/epub';
import { readHtml } from './readers/html';
import { readPdf } from './readers/pdf/read';
import { readJsonLines, readRows } from './readers/rows';
import { readTei } from './readers/tei/read';

export { readUnsaved } from './read-shown';

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LARGEST_FILE });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge('unpacks to') : error;
  }
}

const MARKED_UP = /^\s{0,100}(\{\\rtf1|<!doctype html|<html[\s>]|<\?xml )/i;

const only = (documents: SourceDocument[]): Reading => ({ documents, problems: [] });

function readText(file: string, { text, encoding, hasByteOrderMark }: DecodedText): Reading {
  const format = formatOf(file);
  if (format === 'table') return readRows(file, text);
  if (format === 'jsonLines') return readJsonLines(file, text);
  if (format === 'tei') return readTei(file, text);
  if (format === 'html') return only(readHtml(text));
  if (format === 'plain' && MARKED_UP.test(text))
    throw new UserError('This file is RTF, HTML or XML under the name of a plain text. Give it its own extension.');
  const { documents, problems } = readShownText(file, text);
  // VS Code would show any other file with marks in place of letters.
  const view = encoding === 'utf-8' || (hasByteOrderMark && encoding.startsWith('utf-16')) ? 'file' : 'reading';
  return { documents: documents.map((document) => ({ ...document, view })), problems };
}

async function readFormat(file: string, bytes: Uint8Array): Promise<Reading> {
  const format = formatOf(file);
  // Its schemas take time to build, and most folders have no such file.
  if (format === 'extractedFeatures')
    return (await import('./readers/extracted-features')).readExtractedFeatures(file, bytes);
  if (format === 'epub') return readEpub(file, bytes);
  if (format === 'docx') return only(await readDocx(bytes));
  if (format === 'pdf') return readPdf(file, bytes);
  const decoded = decode(/\.gz$/i.test(file) ? gunzip(bytes) : bytes);
  const reading = readText(file, decoded);
  if (decoded.doubt && reading.documents.length) reading.problems.push({ file, line: null, message: decoded.doubt });
  return reading;
}

/** A replacement character, or the marks of UTF-8 that was once opened as Windows-1252 and saved again. */
const LOST = /\ufffd|â€[™œ“”˜\u009d]|(?<=[a-z])Ã[\u00a1-\u00bf]/;

/** A text that is otherwise sound is read, but the words at such places cannot be found. */
function lostCharacters(file: string, documents: SourceDocument[]): Problem[] {
  if (documents.length !== 1 || documents[0].counts) return [];
  const [{ text, view }] = documents;
  const lost = ['\ufffd', 'â€', 'Ã'].some((sign) => text.includes(sign)) && LOST.exec(text);
  if (!lost) return [];
  const at = lost.index;
  const context = oneLine(text.slice(Math.max(0, at - 20), at + 20));
  const line = view === 'file' ? text.slice(0, at).split(/\r\n?|\n/).length : null;
  return [{ file, line, message: `Some characters could not be read. The first is the ${lost[0]} in “${context}”.` }];
}

/** Each line takes a few hundred bytes while it is indexed, and a thread that runs out of them can end the engine. */
const MOST_LINES = 5_000_000;
const TOO_MANY_LINES = 'This text has more than 5 million lines, the most that Lectio reads. Split it into several.';

function hasTooManyLines(text: string): boolean {
  if (text.length <= MOST_LINES) return false;
  let lines = 0;
  for (const end = /\r\n?|[\n\v\u2028\u2029]/g; lines <= MOST_LINES && end.test(text);) lines++;
  return lines > MOST_LINES;
}

/** Reads a file of any format. Each document's `metadata.language`, where set, is the one to index it in. */
export async function readSource(source: SourceFile, bytes: Uint8Array): Promise<Reading> {
  const { file } = source;
  try {
    if (!bytes.length) throw new UserError('This file is empty.');
    const reading = await readFormat(file, bytes);
    const documents = reading.documents.map(withoutBetaCode);
    if (documents.length === 1 && !documents[0].text.trim()) throw new UserError('There is no text in this file.');
    if (documents.some(({ text }) => hasTooManyLines(text))) throw new UserError(TOO_MANY_LINES);
    return finishReading(source, { documents, problems: [...reading.problems, ...lostCharacters(file, documents)] });
  } catch (error) {
    const message = error instanceof UserError ? error.message : `This file could not be read: ${messageOf(error)}`;
    return { documents: [], problems: [{ file, line: null, message }] };
  }
}
