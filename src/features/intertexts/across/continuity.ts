import type { Span } from '../../../language/span';
import { BEGINS_FRAGMENT } from '../../../language/tokens';
import type { IndexedDocument } from '../../../store/document';
import { bookOf } from '../../../store/locus';
import { readTokens } from './terms';

/** As many of some passages as run on from the one at `centre`, within its book and its poem or fragment. */
export function continuousWith(document: IndexedDocument, centre: number, passages: Span): Span {
  const firstToken = (passage: number) => document.tokensOfPassages(passage, passage + 1).start;
  const bookAt = (passage: number) => bookOf(document.locusAt(document.offsetOfToken(firstToken(passage))));
  const follows = (passage: number) =>
    bookAt(passage) === bookAt(passage - 1) &&
    !(readTokens(document, document.tokensOfPassages(passage, passage + 1)).flags[0] & BEGINS_FRAGMENT);
  let [start, end] = [centre, centre + 1];
  while (start > Math.max(0, passages.start) && follows(start)) start--;
  while (end < Math.min(document.stored.passageCount, passages.end) && follows(end)) end++;
  return { start, end };
}
