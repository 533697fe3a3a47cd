import type { TokenCounts } from '../../../corpus/readers/extracted-features';
import { jaccard } from '../../../models/shingles/shingles';

export type Trigrams = Set<string>;

/** Word by word, since the order of the words is lost. */
export function trigramsOf(words: string[]): Trigrams {
  const trigrams: Trigrams = new Set();
  for (const word of words) {
    const padded = ` ${word.toLowerCase()} `;
    for (let at = 0; at + 3 <= padded.length; at++) trigrams.add(padded.slice(at, at + 3));
  }
  return trigrams;
}

/** Without page numbers and punctuation. */
export const plainWords = (tokens: TokenCounts): string[] =>
  tokens.map(([token]) => token.replace(/[^\p{L}\p{M}]/gu, '')).filter(Boolean);

/** From 0 at `low` to 1 at `high`. */
export const ramp = (value: number, low: number, high: number): number =>
  Math.min(1, Math.max(0, (value - low) / (high - low)));

const REACH = 6;

/**
 * How surely a running head ends before each page, and a new one begins at it. A head counts only if it recurs, so
 * that one misread by the scanner changes nothing.
 */
export function headChanges(heads: Trigrams[]): { ends: number; begins: number }[] {
  const alike = heads.map((head, page) =>
    heads.slice(page, page + 2 * REACH).map((other) => ramp(jaccard(head, other), 0.25, 0.5)),
  );
  const recurs = (page: number, start: number, end: number) => {
    let best = 0;
    for (let other = Math.max(0, start); other < Math.min(end, heads.length); other++)
      if (other !== page) best = Math.max(best, alike[Math.min(page, other)]?.[Math.abs(page - other)] ?? 0);
    return best;
  };
  return heads.map((_, at) => {
    const onlyBefore = (page: number) => recurs(page, at - REACH, at) - recurs(page, at, at + REACH);
    return {
      ends: Math.max(0, onlyBefore(at - 1), onlyBefore(at - 2)),
      begins: Math.max(0, -onlyBefore(at), -onlyBefore(at + 1), -onlyBefore(at + 2)),
    };
  });
}
