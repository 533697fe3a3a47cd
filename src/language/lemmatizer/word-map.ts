const BLOCK = 16;
/** In place of a count: the word has the numbers of the one before. */
const SAME = 0;
const NUMBER_BYTES = 3;

/**
 * A sorted, front-coded map from words to lists of numbers, which is searched as it lies on disk. An entry is the count
 * of letters shared with the word before, the other letters after their count, and the numbers after theirs. A block
 * begins with a whole word.
 */
export interface WordMap {
  entries: Uint8Array;
  blocks: Uint32Array;
}

/** Small letters of the Latin and Greek alphabets, which differ in their low byte. */
export const isStorable = (word: string): boolean => /^[a-zα-ω]{0,99}$/.test(word);

const bytesOf = (word: string) => Buffer.from(word, 'latin1');

export function packWordMap(map: Map<string, number[]>): WordMap {
  const sorted = [...map.keys()].sort();
  const entries: number[] = [];
  const blocks: number[] = [];
  sorted.forEach((word, index) => {
    const previous = index % BLOCK ? sorted[index - 1] : undefined;
    if (previous === undefined) blocks.push(entries.length);
    let shared = 0;
    while (previous && shared < word.length && previous[shared] === word[shared]) shared++;
    entries.push(shared, word.length - shared, ...bytesOf(word.slice(shared)));
    const numbers = map.get(word)!;
    if (previous !== undefined && map.get(previous)!.join() === numbers.join()) entries.push(SAME);
    else entries.push(numbers.length, ...numbers.flatMap((number) => [number, number >> 8, number >> 16]));
  });
  return { entries: Uint8Array.from(entries), blocks: Uint32Array.from([...blocks, entries.length]) };
}

/** Empty where the map lacks the word. */
export function lookUp({ entries, blocks }: WordMap, word: string): number[] {
  if (!isStorable(word)) return [];
  /** How far the letters of the entry at `at` agree with the word's. */
  const agreement = (at: number) => {
    let length = entries[at];
    const [first, end] = [at + 2 - length, length + entries[at + 1]];
    while (length < end && length < word.length && entries[first + length] === (word.charCodeAt(length) & 0xff))
      length++;
    return length;
  };
  let [low, high] = [0, blocks.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    const at = blocks[middle];
    const length = agreement(at);
    if (length === entries[at + 1] || entries[at + 2 + length] < (word.charCodeAt(length) & 0xff)) low = middle;
    else high = middle;
  }

  let [agreed, numbersAt] = [0, 0];
  for (let at = blocks[low]; at < blocks[low + 1];) {
    const countAt = at + 2 + entries[at + 1];
    if (entries[countAt] !== SAME) numbersAt = countAt;
    if (entries[at] <= agreed) {
      agreed = agreement(at);
      if (agreed === word.length && agreed === entries[at] + entries[at + 1]) return numbersOf(entries, numbersAt);
    }
    at = countAt + 1 + NUMBER_BYTES * entries[countAt];
  }
  return [];
}

function numbersOf(entries: Uint8Array, countAt: number): number[] {
  const numbers = [];
  for (let at = countAt + 1; numbers.length < entries[countAt]; at += NUMBER_BYTES)
    numbers.push(entries[at] | (entries[at + 1] << 8) | (entries[at + 2] << 16));
  return numbers;
}
