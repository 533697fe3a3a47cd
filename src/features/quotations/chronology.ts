import { writtenBetween } from '../../corpus/dates';
import type { IndexedDocument } from '../../store/document';

/** Whether the first was certainly written before the second. */
export const precedes = (first: IndexedDocument, second: IndexedDocument): boolean =>
  writtenBetween(first.info)[1] < writtenBetween(second.info)[0];

/** By the last year in which each can have been written. The undated come last, in the order that they had. */
export function earliestFirst(documents: IndexedDocument[]): IndexedDocument[] {
  const last = new Map(documents.map((each) => [each, Math.min(writtenBetween(each.info)[1], Number.MAX_VALUE)]));
  return documents.toSorted((a, b) => last.get(a)! - last.get(b)!);
}

/** An author's working life is short enough to stand for a date. */
const LONGEST_SPAN = 100;

/** The work's year, or else the middle of the years in which it must have been written. */
export function yearOfWriting({ info }: IndexedDocument): { year: number; isApproximate: boolean } | null {
  const [from, to] = writtenBetween(info);
  return to - from <= LONGEST_SPAN ? { year: Math.round((from + to) / 2) || 1, isApproximate: from < to } : null;
}

export function byDate(a: IndexedDocument, b: IndexedDocument): number {
  const [first, second] = [a, b].map((document) => yearOfWriting(document)?.year ?? Number.MAX_VALUE);
  return first - second;
}
