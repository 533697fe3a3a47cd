import { BEGINS_LINE, IN_VERSE } from '../../language/tokens';
import type { IndexedDocument } from '../../store/document';
import type { Place } from '../../store/place';

/** A keyword in its context. */
export interface ConcordanceLine extends Place {
  left: string;
  keyword: string;
  right: string;
  /** More than 1 only in word counts, where a line stands for all of a page's occurrences and has no context. */
  count: number;
}

const CONTEXT_WORDS = 9;

/** The occurrences that begin a line of the concordance: in word counts, the first of each run of copies. */
export function lineStarts(document: IndexedDocument, occurrences: number[]): number[] {
  if (document.info.ordered || !occurrences.length) return occurrences;
  const forms = document.forms();
  return occurrences.filter((token) => forms[token] !== forms[token - 1] || pageOf(document, token).start === token);
}

export function lineAt(document: IndexedDocument, token: number, length: number): ConcordanceLine {
  const reach = document.info.ordered ? CONTEXT_WORDS : 0;
  const first = Math.max(0, token - reach);
  const end = Math.min(document.info.words, token + length + reach);
  const { starts, lengths } = document.tokenOffsets(first, end);
  const endOf = (each: number) => starts[each - first] + lengths[each - first];
  const keyword = { start: starts[token - first], end: endOf(token + length - 1) };
  const context = { start: starts[0], end: endOf(end - 1) };
  const { text, offsetOf } = document.plainText(context);
  const flags = document.flags().subarray(first, end);
  const isVerse = flags.some((each, i) => i && each & BEGINS_LINE && (each | flags[i - 1]) & IN_VERSE);
  const piece = (from: number, to: number) =>
    text
      .slice(offsetOf(from), offsetOf(to))
      .replace(/\s+/g, (space) => (isVerse && /[\r\n]/.test(space) ? ' / ' : ' '));
  return {
    ...document.place(keyword),
    left: piece(context.start, keyword.start),
    keyword: piece(keyword.start, keyword.end),
    right: piece(keyword.end, context.end),
    count: document.info.ordered ? 1 : copiesFrom(document, token),
  };
}

function copiesFrom(document: IndexedDocument, token: number): number {
  const forms = document.forms();
  const pageEnd = pageOf(document, token).end;
  let end = token + 1;
  while (end < pageEnd && forms[end] === forms[token]) end++;
  return end - token;
}

function pageOf(document: IndexedDocument, token: number) {
  const page = document.passageOf(token);
  return document.tokensOfPassages(page, page + 1);
}
