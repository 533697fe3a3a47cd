import type { Spot } from '../../context/anchor/anchor';
import { compareText } from '../../language/span';
import type { Found } from './credit';

/** In words: what may come between two parts of one quotation, such as "said he", or be left out of the source. */
const LONGEST_INSERTION = 10;
const LONGEST_OMISSION = 40;

const gapBetween = (a: Spot, b: Spot) => (a.document === b.document ? b.tokens.start - a.tokens.end : Infinity);

const spanning = (a: Spot, b: Spot): Spot => ({
  document: a.document,
  tokens: { start: Math.min(a.tokens.start, b.tokens.start), end: Math.max(a.tokens.end, b.tokens.end) },
});

export const inReadingOrder = (a: Spot, b: Spot): number =>
  compareText(a.document.info.id, b.document.info.id) || a.tokens.start - b.tokens.start;

/** Makes one quotation of parts that follow each other in both texts. The likeliest come first. */
export function joined(found: Found[]): Found[] {
  const whole: Found[] = [];
  for (const next of found.toSorted((a, b) => inReadingOrder(a.target, b.target))) {
    const last = whole.at(-1);
    const omitted = last ? gapBetween(last.source, next.source) : Infinity;
    if (
      !last ||
      gapBetween(last.target, next.target) > LONGEST_INSERTION ||
      omitted > LONGEST_OMISSION ||
      omitted < -2
    ) {
      whole.push(next);
      continue;
    }
    whole[whole.length - 1] = {
      ...(last.logOdds >= next.logOdds ? last : next),
      target: spanning(last.target, next.target),
      source: spanning(last.source, next.source),
      pairs: [...last.pairs, ...next.pairs],
    };
  }
  return whole.sort((a, b) => b.logOdds - a.logOdds);
}
