import { paddedLength, WASM_PAGE, type Bags } from './bags';

/**
 * Chunks and words are each dealt into this many shards, which makes a grid of blocks of tokens. The blocks of a
 * diagonal share no chunk and no word, so threads sample them at once (Yan, Xu and Qi 2009). The number is fixed,
 * so that the result does not depend on how many threads there are.
 */
export const SHARDS = 8;
/** So many tokens of a block, each of another chunk, are drawn together. */
export const LARGEST_BATCH = 16;
const [CHUNK, WORD] = [0, 1];
export const [TOPIC, TOKEN_FIELDS] = [2, 3];

/** The state of the sampler. Its arrays lie in one memory that all threads share. */
export type Chain = ReturnType<typeof allocate>;

function allocate(tokenCount: number, chunkCount: number, wordCount: number, topicCount: number) {
  const stride = paddedLength(topicCount);
  const rows = chunkCount + wordCount + SHARDS * (LARGEST_BATCH + 3) + 1;
  const pages = Math.ceil((4 * (TOKEN_FIELDS * tokenCount + rows * stride)) / WASM_PAGE) + 1;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  let used = 0;
  const take = <T extends ArrayBufferView>(
    type: new (buffer: ArrayBuffer, at: number, length: number) => T,
    length: number,
  ) => {
    const array = new type(memory.buffer, used, length);
    used += Math.ceil(array.byteLength / 64) * 64;
    return array;
  };
  return {
    chunkCount,
    wordCount,
    topicCount,
    stride,
    memory,
    /** Block by block: the address of each token's row in `chunkCounts`, that in `wordCounts`, and its topic. */
    tokens: take(Uint32Array, TOKEN_FIELDS * tokenCount),
    /** The first token of each block, and the first chunk of each shard. */
    blockBounds: take(Uint32Array, SHARDS * SHARDS + 1),
    shardBounds: take(Uint32Array, SHARDS + 1),
    chunkCounts: take(Float32Array, chunkCount * stride),
    wordCounts: take(Float32Array, wordCount * stride),
    /** The size of each topic in each shard of chunks. */
    shardSizes: take(Float32Array, SHARDS * stride),
    alpha: take(Float32Array, stride),
    scratch: take(Float32Array, SHARDS * (LARGEST_BATCH + 2) * stride),
    /** How many blocks of each shard of chunks have been sampled. */
    progress: take(Int32Array, SHARDS),
  };
}

/** Deals the words, commonest first, each to the shard that has fewest tokens so far. */
function shardsOfWords(words: Uint32Array, wordCount: number): Uint8Array {
  const counts = new Uint32Array(wordCount);
  for (let token = 0; token < words.length; token++) counts[words[token]]++;
  const loads = new Array<number>(SHARDS).fill(0);
  const shards = new Uint8Array(wordCount);
  for (const word of Array.from(counts.keys()).sort((a, b) => counts[b] - counts[a] || a - b)) {
    shards[word] = loads.indexOf(Math.min(...loads));
    loads[shards[word]] += counts[word];
  }
  return shards;
}

/** Sets the tokens out in blocks, each with the topic given for its place in that order. */
export function startChain(
  { words, bounds }: Bags,
  wordCount: number,
  topicCount: number,
  topicAt: (place: number) => number,
): Chain {
  const chunkCount = bounds.length - 1;
  const chain = allocate(words.length, chunkCount, wordCount, topicCount);
  const { stride, tokens, blockBounds, shardBounds, chunkCounts, wordCounts, shardSizes } = chain;
  const wordShards = shardsOfWords(words, wordCount);
  const [chunksAt, wordsAt] = [chunkCounts.byteOffset, wordCounts.byteOffset];
  for (let shard = 0, end = 0; shard < SHARDS; shard++) {
    const first = end;
    while (end < chunkCount && bounds[end] < (words.length * (shard + 1)) / SHARDS) end++;
    shardBounds[shard + 1] = end;
    const blocks = blockBounds.subarray(shard * SHARDS);
    for (let token = bounds[first]; token < bounds[end]; token++) blocks[wordShards[words[token]] + 1]++;
    for (let block = 0; block < SHARDS; block++) blocks[block + 1] += blocks[block];
    const places = blocks.slice(0, SHARDS);
    for (let chunk = first; chunk < end; chunk++) {
      for (let token = bounds[chunk]; token < bounds[chunk + 1]; token++) {
        const word = words[token];
        const place = places[wordShards[word]]++;
        const topic = topicAt(place);
        tokens[TOKEN_FIELDS * place + CHUNK] = chunksAt + 4 * chunk * stride;
        tokens[TOKEN_FIELDS * place + WORD] = wordsAt + 4 * word * stride;
        tokens[TOKEN_FIELDS * place + TOPIC] = topic;
        chunkCounts[chunk * stride + topic]++;
        wordCounts[word * stride + topic]++;
        shardSizes[shard * stride + topic]++;
      }
    }
  }
  return chain;
}

export function topicSizes({ shardSizes, stride, topicCount }: Chain): Float64Array {
  const sizes = new Float64Array(stride);
  for (let at = 0; at < shardSizes.length; at++) sizes[at % stride] += shardSizes[at];
  return sizes.subarray(0, topicCount);
}
