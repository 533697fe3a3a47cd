import { median } from 'simple-statistics';
import type { ScannedPage, TokenCounts } from '../../../corpus/readers/extracted-features';
import { plainWords } from './heads';
import { printedNumbers } from './numbering';

/** A page's layout, relative to the other pages of its volume. */
export interface Leaf extends ScannedPage {
  /** Of the body, with punctuation. */
  tokens: number;
  /** 1 for a usual page of this volume. */
  fill: number;
  /** Not blank, a half-title, a caption or a few last lines. */
  isText: boolean;
  printed: number | null;
}

const LEAST_TEXT = 0.15;
const LONGEST_TITLE = 14;

export const tokensIn = (counts: TokenCounts): number => counts.reduce((sum, [, count]) => sum + count, 0);
export const allTokens = ({ header, body, footer }: ScannedPage): TokenCounts => [...header, ...body, ...footer];

export function leavesOf(pages: ScannedPage[]): Leaf[] {
  const printed = printedNumbers(pages);
  const lengths = pages.map(({ body }) => tokensIn(body));
  const mean = lengths.reduce((sum, length) => sum + length) / pages.length;
  const usual = (values: number[]) => median(values.filter((_, at) => lengths[at] >= mean / 2));
  const [usualLength, usualLines] = [usual(lengths), usual(pages.map(({ lines }) => lines))];
  return pages.map((page, at) => {
    // Dialogue makes a full page short in words, and a ragged scan long in lines.
    const byLength = lengths[at] / usualLength;
    const byLines = usualLines ? Math.min(1, page.lines / usualLines) : byLength;
    const fill = (Math.min(1.1, byLength) + byLines) / 2;
    return { ...page, tokens: lengths[at], fill, isText: byLength >= LEAST_TEXT, printed: printed[at] };
  });
}

/** A title alone on its page, and not the last sentence of a story that has run over. */
export function isHalfTitle(leaves: Leaf[], at: number): boolean {
  const leaf = leaves[at];
  const words = plainWords(allTokens(leaf));
  const runsOver = leaves[at - 1]?.fill > 0.85 && leaf.body.some(([token]) => /[.?!]$/.test(token));
  return !leaf.isText && !runsOver && words.length <= LONGEST_TITLE && words.some((word) => word.length > 2);
}

/** The last page of a part that runs from `start` to before `next`, without the blanks and half-title that follow. */
export function lastPageOf(leaves: Leaf[], start: number, next: number): number {
  let last = next - 1;
  while (last > start && (!plainWords(leaves[last].body).length || isHalfTitle(leaves, last))) last--;
  return last;
}
