import { readShipped } from '../../../language/packed-arrays';
import { lastAtMost } from '../../../numeric/arrays';
import { mix } from '../../../numeric/random';

/** Two words co-occur when they are no further apart than this, in either order. */
export const WINDOW = 8;

/** The counts of a reference corpus, by sorted keys. Rare phrases are left out. `scripts/usage.mjs` builds it. */
export interface UsageTable {
  keys: Uint32Array;
  counts: Uint32Array;
}

/** Keys are made from hashes of spellings: of stems, except in `form`. */
export const KEYS = {
  allWords: 0,
  form: (form: number) => mix(form + 1),
  stem: (stem: number) => mix(stem + 2),
  bigram: (a: number, b: number) => mix(mix(a + 3) + b),
  trigram: (a: number, b: number, c: number) => mix(KEYS.bigram(a, b) + c),
  coOccurrence: (a: number, b: number) => mix(mix(a + 4) + mix(b + 4)),
};

/** A folder of this many words shows by itself what is commonplace. */
const AMPLE_WORDS = 12e6;

/** The weights were fitted on folders of up to this many words. */
const FITTED_WORDS = 16e6;

/** What brings a larger folder's counts down to that size, so that a favourite quotation does not grow into a commonplace. */
export const countScale = (words: number): number => Math.min(1, FITTED_WORDS / words);

let english: UsageTable | undefined;

/**
 * Ordinary usage, which a small folder cannot teach: beside the Bible and one novel, "thou" looks common and "a pair of
 * shoes" rare. Returns the count of a key in as many words of the reference corpus as the folder lacks.
 */
export function usageFor(language: string, wordsInFolder: number): (key: number) => number {
  if (language !== 'en' || wordsInFolder >= AMPLE_WORDS) return () => 0;
  const { keys, counts } = (english ??= readShipped<UsageTable>('en.usage.bin'));
  const weight = (AMPLE_WORDS - wordsInFolder) / counts[KEYS.allWords];
  return (key) => {
    const at = lastAtMost(keys, key >>> 0);
    return keys[at] === key >>> 0 ? weight * counts[at] : 0;
  };
}
