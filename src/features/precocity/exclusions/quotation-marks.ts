import type { Span } from '../../../language/span';
import { lastAtMost } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';

const MARK_OR_PARAGRAPH = /["“”„«»'‘’‚]|\n[^\S\n]*\n/g;
const LETTER = /[\p{L}\p{N}]/u;
/** What may stand before a mark that opens. */
const BEFORE_OPENING = /[\s\p{Ps}\p{Pi}\p{Pd}:"']/u;

/**
 * What stands in quotation marks. Languages and typists disagree on which mark opens, so its neighbours decide.
 * A double mark left open runs to the end of its paragraph; a single one was an apostrophe.
 */
export function quotedSpans(text: string): Span[] {
  const spans: Span[] = [];
  let [double, single] = [-1, -1];
  for (const { 0: mark, index } of text.matchAll(MARK_OR_PARAGRAPH)) {
    const [before, after] = [text[index - 1] ?? ' ', text[index + 1] ?? ' '];
    const looksOpening = BEFORE_OPENING.test(before) && /\S/.test(after);
    if (mark.length > 1) {
      if (double >= 0) spans.push({ start: double, end: index });
      double = single = -1;
    } else if ('"“”„«»'.includes(mark)) {
      if (double < 0) {
        if (looksOpening || LETTER.test(after) || '“„«'.includes(mark)) [double, single] = [index, -1];
      } else if (!(looksOpening && LETTER.test(after))) {
        spans.push({ start: double, end: index });
        double = -1;
      }
    } else if (double < 0) {
      if (looksOpening && mark !== '’' && (single < 0 || mark === '‘')) single = index;
      else if (single >= 0 && /\S/.test(before) && !LETTER.test(after)) {
        spans.push({ start: single, end: index });
        single = -1;
      }
    }
  }
  if (double >= 0) spans.push({ start: double, end: text.length });
  return spans;
}

/** The runs of tokens in quotation marks, as start, end, start, end… */
export function quotedTokens(document: IndexedDocument): Uint32Array {
  if (!document.info.ordered) return new Uint32Array(0);
  const { body } = document.stored;
  const offsets = quotedSpans(document.text(body.start, body.end)).flatMap(({ start, end }) => [start, end]);
  const starts = offsets.length ? document.tokenOffsets().starts : [];
  return Uint32Array.from(offsets, (offset) => lastAtMost(starts, body.start + offset - 1) + 1);
}
