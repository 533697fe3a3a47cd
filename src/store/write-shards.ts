import type { Remote } from 'comlink';
import { shareOut, type Job, type Threads } from '../base/job';
import { UserError } from '../base/user-error';
import type { SourceFile } from '../corpus/model';
import type { IndexFolder } from './index-folder';
import type { Indexer } from './indexer';

const TOO_LARGE = 'Reading this file takes more memory than Lectio can have. Split it into several.';

/** Writes a shard of each batch. A file that exhausts a thread's memory is singled out, and becomes a problem. */
export function writeShards(
  folder: IndexFolder,
  threads: Threads<Indexer>,
  all: SourceFile[][],
  job: Job,
  onWritten: (name: string, batch: SourceFile[]) => Promise<void>,
): Promise<void> {
  async function write(thread: Remote<Indexer>, batch: SourceFile[], refusal?: string): Promise<void> {
    const { name, fault } = await thread.writeShard(folder.path, folder.version, batch, refusal);
    if (fault) throw new UserError(fault);
    await onWritten(name, batch);
  }

  async function writeAll(batches: SourceFile[][]): Promise<void> {
    const waiting = new Set(batches);
    const begun = new Set<SourceFile[]>();
    try {
      await threads(batches.length, job, (team) =>
        shareOut(team, batches, async (thread, batch) => {
          waiting.delete(batch);
          begun.add(batch);
          await write(thread, batch);
          begun.delete(batch);
        }),
      );
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      const [suspects, rest] = [[...begun], [...waiting]];
      if (batches.length === 1) await halve(batches[0]);
      else for (const batch of suspects) await writeAll([batch]);
      if (rest.length) await writeAll(rest);
    }
  }

  async function halve(batch: SourceFile[]): Promise<void> {
    if (batch.length === 1) return threads(1, job, ([thread]) => write(thread, batch, TOO_LARGE));
    await writeAll([batch.slice(0, batch.length >> 1)]);
    await writeAll([batch.slice(batch.length >> 1)]);
  }

  return writeAll(all);
}
