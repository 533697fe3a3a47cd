import { mean } from 'simple-statistics';
import type { TokenCounts } from '../../corpus/readers/extracted-features';

/** How often each name occurs in one page or stretch of a volume. */
export type Cast = Map<string, number>;

const CAPITALISED_WORD = /^\p{Lu}\p{Ll}{2,}$/u;
const LEAST_MENTIONS = 3;
/** In pages: how far a story's own cast is gathered, and how far off it is looked for. */
const NEAR = 8;
const FAR = 40;

/** A name is a word that the volume hardly ever writes without its capital. */
export function castsOf(pages: TokenCounts[]): Cast[] {
  const totals = new Map<string, number>();
  for (const page of pages) for (const [word, count] of page) totals.set(word, (totals.get(word) ?? 0) + count);
  const names = new Set<string>();
  for (const [word, count] of totals) {
    if (count >= LEAST_MENTIONS && CAPITALISED_WORD.test(word) && count > 10 * (totals.get(word.toLowerCase()) ?? 0))
      names.add(word);
  }
  return pages.map((page) => new Map(page.filter(([word]) => names.has(word))));
}

function joined(casts: Cast[], start: number, end: number): Cast {
  const all: Cast = new Map();
  for (const cast of casts.slice(Math.max(0, start), end))
    for (const [name, count] of cast) all.set(name, (all.get(name) ?? 0) + count);
  return all;
}

/** The share of the mentions in `cast` whose names `others` lack. A few mentions prove little, so it leans to 0.3. */
function strangers(cast: Cast, others: Cast): number {
  let [strange, all] = [1.5, 5];
  for (const [name, count] of cast) {
    strange += count / (1 + (others.get(name) ?? 0) ** 2);
    all += count;
  }
  return strange / all;
}

/** From 0 to 1: how far the names after the top of a page are new, and those before it never come back. */
export function castChange(casts: Cast[], page: number): { enter: number; leave: number } {
  return {
    enter: strangers(joined(casts, page, page + NEAR), joined(casts, page - FAR, page)),
    leave: strangers(joined(casts, page - NEAR, page), joined(casts, page, page + FAR)),
  };
}

/**
 * Whether parts that begin at these pages are the chapters of one work, whose people are met with all through it,
 * and not stories, which keep most of their names to themselves. Undefined where there are too few names to tell.
 */
export function shareOneCast(casts: Cast[], starts: number[], end: number, leastOwn: number): boolean | undefined {
  const everyone = joined(casts, starts[0], end);
  const ownShares = starts.flatMap((start, i) => {
    let [own, all] = [0, 0];
    for (const [name, count] of joined(casts, start, starts[i + 1] ?? end)) {
      if (count >= 0.9 * everyone.get(name)!) own += count;
      all += count;
    }
    // A part that is nearly the whole volume has nearly every name to itself, whatever the others are.
    const isBulk = (starts[i + 1] ?? end) - start > 0.85 * (end - starts[0]);
    return all >= 10 && !isBulk ? [own / all] : [];
  });
  if (!ownShares.length) return undefined;
  return mean(ownShares) < Math.max(leastOwn, 0.9 / starts.length);
}
