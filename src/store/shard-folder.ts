import type { SourceFile } from '../corpus/model';
import { UserError } from '../corpus/user-error';
import { compareText } from '../language/span';
import { CheckedFile } from './checked-file';
import { Container } from './container';
import { FileDates } from './file-dates';
import type { IndexFolder } from './index-folder';
import type { Indexer } from './indexer';
import { shareOut, type Job, type Threads } from './job';
import type { ShardHeader } from './shard-format';

export type Shard = Container<ShardHeader>;

/** Source bytes a shard: small enough to rebuild within a second of an edit. */
const SHARD_SIZE = 3 * 2 ** 20;
const MOST_SMALL_SHARDS = 4;

const sizeOf = (files: { size: number }[]) => files.reduce((sum, { size }) => sum + size, 0);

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
    const wanted = new Map(sources.map((source) => [source.file, source]));
    const missing = new Map(wanted);
    const names = await this.folder.list('.shard');
    const kept = new Map<string, Shard>();
    for (const name of names) {
      await job.breathe();
      const shard = this.open.get(name)?.shard ?? (await this.openShard(name).catch(() => undefined));
      if (!shard?.isSound || !this.dates.areUnchanged(name, shard.header.files, missing)) continue;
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

  private async openShard(name: string): Promise<Shard> {
    const file = await CheckedFile.open(this.folder.pathOf(name));
    const shard = new Container<ShardHeader>(file);
    this.open.set(name, { file, shard });
    return shard;
  }

  private async build(batches: SourceFile[][], job: Job): Promise<void> {
    const total = sizeOf(batches.flat()) || 1;
    let done = 0;
    job.report('Indexing', 0);
    await this.threads(batches.length, job, (threads) =>
      shareOut(threads, batches, async (thread, batch) => {
        const { name, fault } = await thread.writeShard(this.folder.path, this.folder.version, batch);
        if (fault) throw new UserError(fault);
        await this.openShard(name);
        this.dates.set(name, batch);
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
