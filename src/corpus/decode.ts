import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { UserError } from '../base/user-error';

export interface DecodedText {
  text: string;
  encoding: string;
  hasByteOrderMark: boolean;
  /** What to tell the scholar, if the encoding is only a guess. */
  doubt?: string;
}

/** A weak guess by the detector must beat Windows-1252 by this much to be worth a warning. */
const NOISE = 0.01;
const DOUBT =
  'This file is not in UTF-8, and has too few words to tell its encoding. It was read as Windows-1252: if its accents are wrong, save it as UTF-8.';

function encodingOf(bytes: Uint8Array): Pick<DecodedText, 'encoding' | 'doubt'> {
  const guesses = chardet.detectAll(bytes, { compatNames: false, maxBytes: bytes.length });
  const [{ encoding, confidence }] = guesses;
  // The detector's name for marked UTF-16 does not give the order of its bytes.
  if (encoding === 'utf-16') return { encoding: bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le' };
  if (confidence >= chardet.MINIMUM_THRESHOLD) return { encoding: encoding?.replace(/-sig$/, '') ?? '' };
  const western = guesses.find((guess) => guess.encoding === 'cp1252')?.confidence ?? 0;
  return { encoding: 'cp1252', doubt: confidence - western > NOISE ? DOUBT : undefined };
}

/** The text of a file, without its byte order mark. Throws a UserError if it is not text. */
export function decode(bytes: Uint8Array): DecodedText {
  // The detector takes longer over a short text than indexing it does.
  if (isUtf8(bytes) && !bytes.includes(0))
    return {
      text: new TextDecoder().decode(bytes),
      encoding: 'utf-8',
      hasByteOrderMark: bytes[0] === 0xef && bytes[1] === 0xbb,
    };
  const { encoding, doubt } = encodingOf(bytes);
  if (!iconv.encodingExists(encoding))
    throw new UserError('This file is not readable text. If it should be, save it again as UTF-8.');
  let hasByteOrderMark = false;
  const text = iconv.decode(bytes, encoding, { stripBOM: () => void (hasByteOrderMark = true) });
  return { text, encoding, hasByteOrderMark, doubt };
}

/** A text as a file like the one that was decoded. What its encoding cannot hold becomes “?”. */
export const encode = (text: string, like: DecodedText): Buffer =>
  Buffer.from(iconv.encode(text, like.encoding, { addBOM: like.hasByteOrderMark }));
