import { IN_VERSE } from '../language/tokens';
import type { IndexedDocument } from './document';

const [form, flags] = [new Uint32Array(1), new Uint8Array(1)];

export function isVerseAt(document: IndexedDocument, token: number): boolean {
  document.readTokens({ start: token, end: token + 1 }, form, flags);
  return Boolean(flags[0] & IN_VERSE);
}
