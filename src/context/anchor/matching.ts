import type { Span } from '../../language/span';

/** Words as ids in a lexicon; -1 is in no text. */
export type Words = Int32Array | Uint32Array;

/** A run of tokens, and how many of the pattern's words it keeps: their number less the edits between the two. */
export interface Match extends Span {
  kept: number;
}

const MOST_SEEDS = 16;

/**
 * The runs of `text` that keep at least half of `pattern`. Inexact runs that overlap a better one are left out.
 * `frequency` only guides the search to where the pattern's rarer words are.
 */
export function nearMatches(text: Uint32Array, pattern: Words, frequency: Uint32Array): Match[] {
  const lengthDifference = ({ start, end }: Span) => Math.abs(end - start - pattern.length);
  return candidateWindows(text, pattern, frequency).flatMap((window) => {
    const taken = new Uint8Array(window.end - window.start);
    return matchesIn(text, window, pattern)
      .sort((a, b) => b.kept - a.kept || lengthDifference(a) - lengthDifference(b) || a.start - b.start)
      .filter(({ start, end, kept }) => {
        const own = taken.subarray(start - window.start, end - window.start);
        const isFree = kept === pattern.length || !own.includes(1);
        if (isFree) own.fill(1);
        return isFree;
      });
  });
}

/** Where a good share of the pattern's rarest words stand close together. */
function candidateWindows(text: Uint32Array, pattern: Words, frequency: Uint32Array): Span[] {
  const known = [...new Set(pattern)].filter((form) => form >= 0);
  const attested = known.filter((form) => frequency[form]);
  const seeds = (attested.length > MOST_SEEDS ? attested : known)
    .sort((a, b) => (frequency[a] ?? 0) - (frequency[b] ?? 0))
    .slice(0, MOST_SEEDS);
  const needed = Math.max(1, Math.floor(0.4 * seeds.length));
  const width = Math.ceil(1.5 * pattern.length);
  const lastSeen = seeds.map(() => -Infinity);
  const mayBeSeed = new Uint8Array(4096);
  for (const form of seeds) mayBeSeed[form & 4095] = 1;

  const windows: Span[] = [];
  for (let token = 0; token < text.length; token++) {
    const seed = mayBeSeed[text[token] & 4095] ? seeds.indexOf(text[token]) : -1;
    if (seed < 0) continue;
    lastSeen[seed] = token;
    let near = 0;
    for (const seen of lastSeen) if (token - seen < width) near++;
    if (near < needed) continue;
    const [start, end] = [Math.max(0, token - width), Math.min(text.length, token + width)];
    const previous = windows.at(-1);
    if (previous && previous.end >= start) previous.end = end;
    else windows.push({ start, end });
  }
  return windows;
}

/** Approximate matching by edit distance (Sellers 1980): the best run that ends at each token. */
function matchesIn(text: Uint32Array, window: Span, pattern: Words): Match[] {
  const { length } = pattern;
  const edits = Int32Array.from({ length: length + 1 }, (_, word) => word);
  const starts = new Int32Array(length + 1).fill(window.start);
  const matches: Match[] = [];
  for (let token = window.start; token < window.end; token++) {
    let diagonal = 0;
    let diagonalStart = token;
    starts[0] = token + 1;
    for (let word = 1; word <= length; word++) {
      let best = diagonal + (pattern[word - 1] === text[token] ? 0 : 1);
      let start = diagonalStart;
      diagonal = edits[word];
      diagonalStart = starts[word];
      if (edits[word - 1] + 1 < best) {
        best = edits[word - 1] + 1;
        start = starts[word - 1];
      }
      if (diagonal + 1 < best) {
        best = diagonal + 1;
        start = diagonalStart;
      }
      edits[word] = best;
      starts[word] = start;
    }
    if (2 * edits[length] <= length)
      matches.push({ start: starts[length], end: token + 1, kept: length - edits[length] });
  }
  return matches;
}

/** The length of the longest subsequence that two runs of words have in common. */
export function wordsInCommon(a: Words, b: Words): number {
  const lengths = new Int32Array(b.length + 1);
  for (const word of a) {
    for (let i = 1, diagonal = 0; i <= b.length; i++) {
      const above = lengths[i];
      lengths[i] = word === b[i - 1] ? diagonal + 1 : Math.max(above, lengths[i - 1]);
      diagonal = above;
    }
  }
  return lengths[b.length];
}
