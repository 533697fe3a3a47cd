import { mix } from '../../numeric/random';
import { SHARDS, type Chain } from './chain';
import code from './gibbs.shared.as.ts?wasm';

/** Sweeps `first` to `end` of a chain, all with the same priors. */
export interface Round {
  first: number;
  end: number;
  beta: number;
  seed: number;
}

const CLAIMED = 0;
const FINISHED = 1;

/** Samples blocks of a chain in one thread. Several threads may run the same round together. */
export class Sweeper {
  private readonly sampleBlock: (...parameters: number[]) => void;

  constructor(private readonly chain: Chain) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory: chain.memory } });
    this.sampleBlock = exports.sampleBlock as (...parameters: number[]) => void;
  }

  /** Takes blocks until none is left. `chain.progress` must be zero when the round begins. */
  run({ first, end, beta, seed }: Round): void {
    const { progress } = this.chain;
    const blockCount = (end - first) * SHARDS * SHARDS;
    for (let task; (task = Atomics.add(progress, CLAIMED, 1)) < blockCount;) {
      const shard = task % SHARDS;
      for (let finished; (finished = Atomics.load(progress, FINISHED)) < task - shard;) {
        Atomics.wait(progress, FINISHED, finished);
      }
      const step = first * SHARDS + Math.floor(task / SHARDS);
      this.sample(step, shard, beta, mix(mix(seed) + step * SHARDS + shard));
      if ((Atomics.add(progress, FINISHED, 1) + 1) % SHARDS === 0) Atomics.notify(progress, FINISHED);
    }
  }

  /** Topics' sizes are all that the blocks of a diagonal share: each sees the others' as they were before it. */
  private sample(step: number, shard: number, beta: number, seed: number): void {
    const { stride, shardTotals, scratch, runs, blockRuns, topicCount, wordCount } = this.chain;
    const before = (step % 2) * SHARDS * stride;
    const after = (((step + 1) % 2) * SHARDS + shard) * stride;
    const totals = scratch.subarray((shard * scratch.length) / SHARDS);
    for (let topic = 0; topic < topicCount; topic++) {
      let total = 0;
      for (let each = 0; each < SHARDS; each++) total += shardTotals[before + each * stride + topic];
      totals[topic] = total;
      shardTotals[after + topic] = shardTotals[before + shard * stride + topic] - total;
    }
    const block = shard * SHARDS + ((shard + step) % SHARDS);
    const firstRun = blockRuns[block];
    const { words, topics, chunkCounts, wordCounts, alpha } = this.chain;
    this.sampleBlock(
      runs.byteOffset + 8 * firstRun,
      blockRuns[block + 1] - firstRun,
      firstRun && runs[2 * firstRun - 1],
      words.byteOffset,
      topics.byteOffset,
      chunkCounts.byteOffset,
      wordCounts.byteOffset,
      totals.byteOffset,
      alpha.byteOffset,
      totals.byteOffset + 4 * stride,
      topicCount,
      4 * stride,
      beta,
      beta * wordCount,
      seed,
    );
    for (let topic = 0; topic < topicCount; topic++) shardTotals[after + topic] += totals[topic];
  }
}
