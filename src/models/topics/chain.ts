import { paddedLength, WASM_PAGE, type Bags } from './bags';

/**
 * Chunks and words are each dealt into this many shards, which makes a grid of blocks of tokens. The blocks of a
 * diagonal share no chunk and no word, so threads sample them at once (Yan, Xu and Qi 2009). The number is fixed,
 * so that the result does not depend on how many threads there are.
 */
export const SHARDS = 8;

/** The state of the sampler. Its arrays lie in one memory that all threads share. */
export type Chain = ReturnType<typeof allocate>;

interface Size {
  tokenCount: number;
  chunkCount: number;
  wordCount: number;
  topicCount: number;
}

function allocate(size: Size) {
  const { tokenCount, chunkCount, wordCount, topicCount } = size;
  const stride = paddedLength(topicCount);
  const scratchLength = 3 * stride + 32;
  const elements =
    2 * tokenCount + chunkCount * (stride + 2 * SHARDS) + wordCount * stride + 4 * SHARDS * scratchLength;
  const pages = Math.ceil((4 * elements) / WASM_PAGE) + 1;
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
    ...size,
    stride,
    memory,
    /** Of each token, block by block. */
    words: take(Uint32Array, tokenCount),
    topics: take(Uint16Array, tokenCount),
    /** For each chunk that has tokens in a block: the chunk, and where they end. */
    runs: take(Uint32Array, 2 * SHARDS * chunkCount),
    blockRuns: take(Uint32Array, SHARDS * SHARDS + 1),
    chunkCounts: take(Float32Array, chunkCount * stride),
    wordCounts: take(Float32Array, wordCount * stride),
    /** The size of each topic in each shard of chunks; twice, as a diagonal reads one table and writes the other. */
    shardTotals: take(Float32Array, 2 * SHARDS * stride),
    alpha: take(Float32Array, stride),
    scratch: take(Float32Array, SHARDS * scratchLength),
    /** How many blocks have been claimed, and how many finished. */
    progress: take(Int32Array, 2),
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
  const chain = allocate({ tokenCount: words.length, chunkCount, wordCount, topicCount });
  const { stride, runs, topics, chunkCounts, wordCounts, shardTotals } = chain;
  const wordShards = shardsOfWords(words, wordCount);
  let [placed, run, endChunk] = [0, 0, 0];
  for (let shard = 0; shard < SHARDS; shard++) {
    const firstChunk = endChunk;
    while (endChunk < chunkCount && bounds[endChunk] < (words.length * (shard + 1)) / SHARDS) endChunk++;
    for (let wordShard = 0; wordShard < SHARDS; wordShard++) {
      for (let chunk = firstChunk; chunk < endChunk; chunk++) {
        const first = placed;
        for (let token = bounds[chunk]; token < bounds[chunk + 1]; token++) {
          const word = words[token];
          if (wordShards[word] !== wordShard) continue;
          const topic = topicAt(placed);
          chain.words[placed] = word;
          topics[placed++] = topic;
          chunkCounts[chunk * stride + topic]++;
          wordCounts[word * stride + topic]++;
          shardTotals[shard * stride + topic]++;
        }
        if (placed === first) continue;
        runs[2 * run] = chunk;
        runs[2 * run++ + 1] = placed;
      }
      chain.blockRuns[shard * SHARDS + wordShard + 1] = run;
    }
  }
  return chain;
}
