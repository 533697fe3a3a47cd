import type { Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';

/** Stands for what lies beyond either end of a document. */
export const NO_FORM = 2 ** 32 - 1;

/** The forms of some tokens, and of `margin` more to each side. */
export function formsAround(document: IndexedDocument, { start, end }: Span, margin: number): Uint32Array {
  const forms = new Uint32Array(end - start + 2 * margin).fill(NO_FORM);
  const read = { start: Math.max(0, start - margin), end: Math.min(document.info.words, end + margin) };
  document.readTokens(read, forms.subarray(read.start - start + margin), new Uint8Array(forms.length));
  return forms;
}
