import type { ScannedPage, TokenCounts } from '../../../corpus/readers/extracted-features';

const REACH = 10;
const LEAST_AGREEING = 3;

/** Leader dots cling to the numbers of a contents page. */
export function numbersIn(tokens: TokenCounts): number[] {
  const numbers = [];
  for (const [token] of tokens) {
    const digits = /^[\p{P}\p{S}]*(\d{1,4})[\p{P}\p{S}]*$/u.exec(token)?.[1];
    if (digits) numbers.push(Number(digits));
  }
  return numbers;
}

/**
 * The number printed on each page, or that it would bear, from the numbers that run in step on the pages around it.
 * Plates shift the count, so the offset is estimated near each page. Null where they show none.
 */
export function printedNumbers(pages: ScannedPage[]): (number | null)[] {
  const shifts = pages.map(({ seq, header, body, footer }) => {
    // A folio often strays into the body, but among many numbers some would run in step by chance.
    const strays = numbersIn(body);
    const numbers = [...numbersIn(header), ...numbersIn(footer), ...(strays.length <= 3 ? strays : [])];
    return new Set(numbers.map((number) => seq - number));
  });
  return pages.map(({ seq }, at) => {
    const votes = new Map<number, { pages: number; weight: number }>();
    for (let near = Math.max(0, at - REACH); near <= Math.min(pages.length - 1, at + REACH); near++) {
      // An opening page goes with the pages after it.
      const weight = (near < at ? 0.5 : 1) / (1 + Math.abs(near - at));
      for (const shift of shifts[near]) {
        const vote = votes.get(shift) ?? { pages: 0, weight: 0 };
        votes.set(shift, { pages: vote.pages + 1, weight: vote.weight + weight });
      }
    }
    const [best] = [...votes]
      .filter(([, vote]) => vote.pages >= LEAST_AGREEING)
      .sort((a, b) => b[1].weight - a[1].weight || a[0] - b[0]);
    return best ? seq - best[0] : null;
  });
}
