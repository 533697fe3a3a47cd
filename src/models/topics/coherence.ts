import type { Bags } from './bags';

/**
 * For each list of words, how much more often than by chance its pairs stand in one chunk: the mean normalised
 * pointwise mutual information (Bouma 2009; Lau, Newman and Baldwin 2014), from −1 (never) to 1 (always).
 */
export function coherences({ words, bounds }: Bags, wordCount: number, lists: number[][]): number[] {
  const chunkCount = bounds.length - 1;
  const chunksWith = new Array<Uint32Array | undefined>(wordCount).fill(undefined);
  for (const word of lists.flat()) chunksWith[word] = new Uint32Array(Math.ceil(chunkCount / 32));
  for (let chunk = 0; chunk < chunkCount; chunk++) {
    for (let token = bounds[chunk]; token < bounds[chunk + 1]; token++) {
      const bits = chunksWith[words[token]];
      if (bits) bits[chunk >> 5] |= 1 << chunk;
    }
  }
  const shareWith = (a: number, b: number) => {
    const [first, second] = [chunksWith[a]!, chunksWith[b]!];
    let count = 0;
    for (let at = 0; at < first.length; at++) for (let bits = first[at] & second[at]; bits; bits &= bits - 1) count++;
    return count / chunkCount;
  };
  return lists.map((list) => {
    const alone = list.map((word) => shareWith(word, word));
    const pairs = list.flatMap((word, i) =>
      list.slice(0, i).map((other, j) => {
        const both = shareWith(word, other);
        return both === 0 ? -1 : both === 1 ? 0 : Math.log(both / (alone[i] * alone[j])) / -Math.log(both);
      }),
    );
    return pairs.reduce((sum, pair) => sum + pair / pairs.length, 0);
  });
}
