import { mix } from '../../numeric/random';
import { LARGEST_BATCH, SHARDS, TOKEN_FIELDS, topicSizes, type Chain } from './chain';
import code from './gibbs.shared.as.ts?wasm';

/** Some sweeps, all with the same priors. */
export interface Round {
  sweeps: number;
  beta: number;
  seed: number;
}

type Kernel = Record<'countsToFactors' | 'factorsToCounts' | 'sampleBlock', (...parameters: number[]) => void>;

/** Samples its part of a chain's shards of chunks. The sweepers of all parts run each round together. */
export class Sweeper {
  private readonly kernel: Kernel;
  private readonly shards: number[];
  /** A row for the inverse sizes of the topics, and then the kernel's. */
  private readonly scratch: Float32Array;

  constructor(
    private readonly chain: Chain,
    part = 0,
    parts = 1,
  ) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory: chain.memory } });
    this.kernel = exports as Kernel;
    this.shards = [...chain.progress.keys()].filter((shard) => Math.floor((shard * parts) / SHARDS) === part);
    this.scratch = chain.scratch.subarray((part * chain.scratch.length) / SHARDS);
  }

  run({ sweeps, beta, seed }: Round): void {
    const { progress, wordCount } = this.chain;
    const first = progress[this.shards[0]];
    for (let step = first; step < first + sweeps * SHARDS; step++) {
      if (step % SHARDS === 0) {
        // The topics' sizes are all that blocks share, so a whole sweep uses those that it began with.
        for (const shard of progress.keys()) this.waitFor(shard, step);
        this.scratch.fill(1, 0, this.chain.stride);
        this.scratch.set(topicSizes(this.chain).map((size) => 1 / (size + beta * wordCount)));
      }
      for (const shard of this.shards) {
        // The next shard had these words last.
        this.waitFor((shard + 1) % SHARDS, step);
        this.sample(shard, step % SHARDS, beta, mix(mix(seed) + step * SHARDS + shard));
        Atomics.store(progress, shard, step + 1);
        Atomics.notify(progress, shard);
      }
    }
  }

  private waitFor(shard: number, step: number): void {
    const { progress } = this.chain;
    for (let done; (done = Atomics.load(progress, shard)) < step;) Atomics.wait(progress, shard, done);
  }

  private sample(shard: number, diagonal: number, beta: number, seed: number): void {
    const { tokens, blockBounds, shardBounds, chunkCounts, shardSizes, alpha, stride, topicCount } = this.chain;
    const [inverseSizes, rowBytes] = [this.scratch.byteOffset, 4 * stride];
    const rowAt = (bound: number) => chunkCounts.byteOffset + shardBounds[bound] * rowBytes;
    const tokenAt = (bound: number) => tokens.byteOffset + 4 * TOKEN_FIELDS * blockBounds[bound];
    const rows = [rowAt(shard), rowAt(shard + 1), alpha.byteOffset, inverseSizes, rowBytes];
    const block = shard * SHARDS + ((shard + diagonal) % SHARDS);
    const batchSize = Math.min(LARGEST_BATCH, shardBounds[shard + 1] - shardBounds[shard] || 1);
    if (diagonal === 0) this.kernel.countsToFactors(...rows);
    this.kernel.sampleBlock(
      tokenAt(block),
      tokenAt(block + 1),
      batchSize,
      inverseSizes,
      inverseSizes + rowBytes,
      topicCount,
      rowBytes,
      beta,
      seed,
    );
    if (diagonal === SHARDS - 1) {
      this.kernel.factorsToCounts(
        ...rows,
        shardSizes.subarray(shard * stride, (shard + 1) * stride).fill(0).byteOffset,
      );
    }
  }
}
