import type { Job, Threads } from '../base/job';
import type { SourceFile } from '../corpus/model';
import { compareText } from '../language/span';
import { CheckedFile } from './checked-file';
import { Container } from './container';
import { FileDates } from './file-dates';
import type { IndexFolder } from './index-folder';
import type { Indexer } from './indexer';
import type { ShardHeader } from './shard-format';
import { writeShards } from './write-shards';

export type Shard = Container<ShardHeader>;

/** Source bytes a shard: small enough to rebuild within a second of an edit. */
const SHARD_SIZE = 3 * 2 ** 20;
const MOST_SMALL_SHARDS = 4;

/** Opening a file and telling its language cost as much as indexing this many bytes. */
const FILE_OVERHEAD = 4096;

const sizeOf = (files: { size: number }[]) => files.reduce((sum, { size }) => sum + size + FILE_OVERHEAD, 0);

/** The shards on disk. Each is written once and renamed into place, so processes can share the folder without a lock. */
export class ShardFolder {
  private readonly open = new Map<string, { file: CheckedFile; shard: Shard }>();
  private readonly dates: FileDates;
  private prepared?: Promise<unknown>;

  constructor(
    private readonly folder: IndexFolder,
    private readonly threads: Threads<Indexer>,
  ) {
    this.dates = new FileDates(folder);
  }

  /** Shards that hold each of `sources` once, as it now is, and how many are new. Those finished outlast a cancelling. */
  async update(sources: SourceFile[], job: Job): Promise<{ shards: Shard[]; built: number }> {
    await (this.prepared ??= Promise.all([this.dates.load(), this.folder.removeOldVersions()]));
    const missing = new Map<string, SourceFile>();
    for (const source of sources) missing.set(source.file, source);
    const names = await this.folder.list('.shard');
    const kept = new Map<string, Shard>();
    // Whatever damaged one shard may have damaged others, so all are then checked.
    const isSuspect = names.some((name) => this.open.get(name)?.file.isSound === false);
    for (const name of names) {
      await job.yieldOrCancel();
      if (isSuspect) this.open.get(name)?.file.verify();
      const shard = this.open.get(name)?.shard ?? (await this.openShard(name).catch(() => undefined));
      if (!shard?.isSound || !this.dates.areUnchanged(name, shard.header.files, missing)) continue;
      kept.set(name, shard);
      for (const { file } of shard.header.files) missing.delete(file);
    }

    const small = [...kept].filter(([, shard]) => sizeOf(shard.header.files) < SHARD_SIZE / 16);
    if (missing.size && small.length > MOST_SMALL_SHARDS) {
      const merged = new Set(small.flatMap(([, shard]) => shard.header.files.map(({ file }) => file)));
      for (const source of sources) if (merged.has(source.file)) missing.set(source.file, source);
      for (const [name] of small) kept.delete(name);
    }
    for (const [name, { file }] of this.open) {
      if (kept.has(name)) continue;
      file.holdOpen();
      this.open.delete(name);
    }
    await this.folder.remove(names.filter((name) => !kept.has(name)));
    const batches = inBatches([...missing.values()]);
    try {
      if (batches.length) await this.build(batches, job);
    } finally {
      await this.dates.save([...this.open.keys()]);
    }
    return { shards: Array.from(this.open.values(), ({ shard }) => shard), built: batches.length };
  }

  /** Indexes the shard that holds `file` without saving it. A warm thread takes half the time after the edit. */
  async warmUp(file: string, sources: SourceFile[], job: Job): Promise<void> {
    const held = [...this.open.values()].find(({ shard }) => shard.header.files.some((each) => each.file === file));
    const neighbours = new Set(held?.shard.header.files.map((each) => each.file));
    const batch = sources.filter((source) => neighbours.has(source.file));
    if (sizeOf(batch) <= SHARD_SIZE) await this.threads(1, job, ([thread]) => thread.warmUp(batch));
  }

  private async openShard(name: string): Promise<Shard> {
    const file = await CheckedFile.open(this.folder.pathOf(name));
    const shard = new Container<ShardHeader>(file);
    this.open.set(name, { file, shard });
    return shard;
  }

  private async build(batches: SourceFile[][], job: Job): Promise<void> {
    const total = sizeOf(batches.flat());
    let done = 0;
    job.report('Indexing', 0);
    await writeShards(this.folder, this.threads, batches, job, async (name, batch) => {
      await this.openShard(name);
      this.dates.set(name, batch);
      job.report('Indexing', (done += sizeOf(batch)) / total);
    });
  }
}

/** Neighbours together, and the largest batch first so that the threads finish together. */
function inBatches(sources: SourceFile[]): SourceFile[][] {
  const batches: SourceFile[][] = [];
  let room = -1;
  for (const source of sources.toSorted((a, b) => compareText(a.file, b.file))) {
    if (sizeOf([source]) > room) {
      batches.push([]);
      room = SHARD_SIZE;
    }
    batches[batches.length - 1].push(source);
    room -= sizeOf([source]);
  }
  return batches.sort((a, b) => sizeOf(b) - sizeOf(a));
}
