/** Uniform on [0, 1). */
export type Random = () => number;

/** Mulberry32. Each `stream` of a seed is a sequence of its own, for work that is split into fixed shards. */
export function seededRandom(seed: number, stream = 0): Random {
  let state = mix(mix(seed) + stream);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** MurmurHash3's finalizer: near inputs give unrelated outputs. */
export function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
