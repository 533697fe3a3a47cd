import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { SourceFile } from '../corpus/model';
import { compareText } from '../language/span';
import { Container } from './container';
import { digest } from './digest';
import type { Indexer } from './indexer';
import { shareOut, type Job, type Threads } from './job';
import type { IndexedFile, ShardHeader } from './shard-format';

export type Shard = Container<ShardHeader>;

/** Source bytes a shard: small enough to rebuild within a second of an edit. */
const SHARD_SIZE = 3 * 2 ** 20;
const MOST_SMALL_SHARDS = 4;
const SHARD_NAME = /^[\da-f-]{36}\.shard$/;

const sizeOf = (files: { size: number }[]) => files.reduce((sum, { size }) => sum + size, 0);

/** The shards on disk. Each is written once and renamed into place, so processes can share the folder without a lock. */
export class ShardFolder {
  private open = new Map<string, Shard>();

  constructor(
    private readonly folder: string,
    private readonly version: string,
    private readonly threads: Threads<Indexer>,
  ) {}

  /** Shards that hold each of `sources` once, as it now is. Finished shards outlast a cancelled job. */
  async update(sources: SourceFile[], job: Job): Promise<Shard[]> {
    await mkdir(this.folder, { recursive: true });
    const wanted = new Map(sources.map((source) => [source.file, source]));
    const missing = new Map(wanted);
    const names = (await readdir(this.folder)).filter((name) => SHARD_NAME.test(name)).sort();
    const kept = new Map<string, Shard>();
    for (const name of names) {
      const shard = this.open.get(name) ?? this.tryToOpen(name);
      if (shard?.header.version !== this.version || !(await allUnchanged(shard.header.files, missing))) continue;
      kept.set(name, shard);
      for (const { file } of shard.header.files) missing.delete(file);
    }

    const small = [...kept].filter(([, shard]) => sizeOf(shard.header.files) < SHARD_SIZE / 16);
    if (missing.size && small.length > MOST_SMALL_SHARDS) {
      for (const [name, shard] of small) {
        kept.delete(name);
        for (const { file } of shard.header.files) missing.set(file, wanted.get(file)!);
      }
    }
    // Windows may refuse to remove a shard that another process has open; the next update tries again.
    await Promise.allSettled(names.filter((name) => !kept.has(name)).map((name) => rm(join(this.folder, name))));
    this.open = kept;
    if (missing.size) await this.build([...missing.values()], job);
    return [...kept.values()];
  }

  private tryToOpen(name: string): Shard | undefined {
    try {
      return Container.open(join(this.folder, name));
    } catch {
      return undefined;
    }
  }

  private async build(sources: SourceFile[], job: Job): Promise<void> {
    const batches = inBatches(sources);
    const total = sizeOf(sources) || 1;
    let done = 0;
    job.report('Indexing', 0);
    await this.threads(batches.length, job, (threads) =>
      shareOut(threads, batches, async (thread, batch) => {
        const name = `${randomUUID()}.shard`;
        await thread.writeShard(join(this.folder, name), this.version, batch);
        this.open.set(name, Container.open(join(this.folder, name)));
        job.report('Indexing', (done += sizeOf(batch)) / total);
      }),
    );
  }
}

/** Neighbours together, and the largest batch first so that the threads finish together. */
function inBatches(sources: SourceFile[]): SourceFile[][] {
  const batches: SourceFile[][] = [];
  let room = -1;
  for (const source of sources.toSorted((a, b) => compareText(a.file, b.file))) {
    if (source.size > room) {
      batches.push([]);
      room = SHARD_SIZE;
    }
    batches[batches.length - 1].push(source);
    room -= source.size;
  }
  return batches.sort((a, b) => sizeOf(b) - sizeOf(a));
}

async function allUnchanged(files: IndexedFile[], sources: Map<string, SourceFile>): Promise<boolean> {
  for (const indexed of files) {
    const source = sources.get(indexed.file);
    if (
      source?.size !== indexed.size ||
      !isDeepStrictEqual(JSON.parse(JSON.stringify(source.instructions)), indexed.instructions)
    ) {
      return false;
    }
    if (source.modified === indexed.modified && indexed.digest) continue;
    // A copied or checked-out file has a new date and the same content.
    if ((await readFile(source.absolutePath).then(digest, () => null)) !== indexed.digest) return false;
    indexed.modified = source.modified;
  }
  return true;
}
