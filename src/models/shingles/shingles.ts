import { hashStep, type WordTable } from '../../language/word-table';
import { mix } from '../../numeric/random';

// A shingle is a run of consecutive words (Broder 1997, "On the resemblance and containment of documents").

/** Odd multipliers for each place in a shingle, counted from its end: six for each of two independent hashes. */
const MULTIPLIERS = Int32Array.of(
  ...[1, 0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1],
  ...[0xcc9e2d51, 0x1b873593, 0x7feb352d, 0x846ca68b, 0x2c1b3c6d, 0x297a2d39],
);

/** A multilinear hash of the `size` words from `start`, at most six. Halves 0 and 1 together make a 64-bit hash. */
export function shingleAt(words: Uint32Array, start: number, size: number, half: 0 | 1 = 0): number {
  let hash = 0;
  for (let place = 0; place < size; place++)
    hash = (hash + Math.imul(words[start + size - 1 - place], MULTIPLIERS[6 * half + place])) | 0;
  return mix(hash);
}

/** A hash of each word's spelling. Unlike the word's id, it does not depend on the history of the index. */
export function spellingHashes(words: WordTable): Uint32Array {
  const { units, offsets } = words.packed();
  return new Uint32Array(offsets.length - 1).map((_, word) =>
    mix(units.subarray(offsets[word], offsets[word + 1]).reduce(hashStep, 1)),
  );
}

/** The share of two sets' members that are in both. */
export function jaccard<Item>(a: Set<Item>, b: Set<Item>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return shared && shared / (a.size + b.size - shared);
}
