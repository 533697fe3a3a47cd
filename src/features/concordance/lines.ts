import { BEGINS_LINE, IN_VERSE } from '../../language/tokens';
import type { IndexedDocument } from '../../store/document';
import type { Place } from '../../store/place';
import type { DocumentHits } from './hits';

/** A keyword in its context. */
export interface ConcordanceLine extends Place {
  left: string;
  keyword: string;
  right: string;
  /** More than 1 only in word counts, where a line stands for all of a page's occurrences and has no context. */
  count: number;
}

const CONTEXT_WORDS = 9;

/** In word counts, a line stands for a run of copies of a word, and so only the first of them has one. */
export function isFirstOfCopies({ document, starts }: DocumentHits): (hit: number) => boolean {
  const forms = document.forms();
  return (hit) => forms[starts[hit]] !== forms[starts[hit] - 1] || pageOf(document, starts[hit]).start === starts[hit];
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
