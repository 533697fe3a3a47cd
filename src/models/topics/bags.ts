/** Chunks as the model sees them: chunk `i` is `words` from `bounds[i]` to `bounds[i + 1]`, by index in a vocabulary. */
export interface Bags {
  words: Uint32Array;
  bounds: Uint32Array;
}

/** The kernels take topics 16 at a time, so each row of topics is padded to this length. */
export const paddedLength = (topicCount: number): number => Math.ceil(topicCount / 16) * 16;

export const WASM_PAGE = 65536;
