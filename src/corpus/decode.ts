import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { UserError } from '../base/user-error';

/** The detector's names, with the decoder's. Among more single-byte encodings than these, it misjudges short files. */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  cp1250: 'windows-1250',
  'iso8859-2': 'iso-8859-2',
};
const DETECTION = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: Number.MAX_SAFE_INTEGER };

/** Control codes and lost characters. */
const DEBRIS = /[^\t-\r -~\u00a0-\ufffc]/g;
/**
 * What other encodings look like when taken for Windows-1252: runs of accented letters (Cyrillic, Greek, Chinese), the
 * pairs of broken UTF-8, and signs or capitals within words (Polish, Mac Roman, MS-DOS).
 */
const MISREAD = /[\u00a1-\u00ff]{5}|â€|Ã[\u00a1-\u00bf]|(?<=[a-z])[\u0080-\u009f³¹¾¿‚„‰ŠŽŸˆÀ-Þ](?=[a-z])/g;

/** With fewer, a line of Latin or Spanish can pass for Czech. */
const ENOUGH_ACCENTS = 10;

export interface DecodedText {
  text: string;
  encoding: string;
  hasByteOrderMark: boolean;
}

/** The text of a file, without its byte order mark. Throws a UserError rather than return garbage. */
export function decode(bytes: Uint8Array): DecodedText {
  const detected = chardet.detect(bytes, DETECTION);
  const encoding = ENCODINGS[detected.encoding ?? 'utf-8'];
  const text = legacyHookDecode(bytes, encoding);
  const sample = text.slice(0, 4000);
  if ((sample.match(DEBRIS)?.length ?? 0) > 1 + sample.length / 50) {
    throw new UserError('This file is not readable text. If it should be, save it again as UTF-8.');
  }
  if (!encoding.startsWith('utf') && isDoubtful(text, bytes, detected.confidence)) {
    throw new UserError(
      'This file is not wholly in UTF-8, and its encoding cannot be told for sure. Reopen it with its own encoding and save it as UTF-8.',
    );
  }
  const marked = getBOMEncoding(bytes);
  return { text, encoding: marked ?? encoding, hasByteOrderMark: marked !== null };
}

function isDoubtful(text: string, bytes: Uint8Array, confidence: number): boolean {
  const count = (pattern: RegExp) => text.match(pattern)?.join('').length ?? 0;
  const accents = count(/\P{ASCII}+/gu);
  if (text !== legacyHookDecode(bytes, 'windows-1252')) {
    return confidence < chardet.MINIMUM_THRESHOLD || accents < ENOUGH_ACCENTS;
  }
  return count(MISREAD) > accents / 8;
}
