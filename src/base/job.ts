import { setImmediate } from 'node:timers/promises';
import type { Remote } from 'comlink';

export interface Progress {
  /** For scholars: "Learning topics". */
  message: string;
  /** From 0 to 1, where it is known. */
  fraction?: number;
}

/** Passes on the first report of each step, and then one in so many milliseconds: a step may report on 50,000 works. */
export function throttled(milliseconds: number, listener: (progress: Progress) => void): (progress: Progress) => void {
  let last = { message: '', at: 0 };
  return (progress) => {
    if (progress.message === last.message && performance.now() - last.at < milliseconds) return;
    last = { message: progress.message, at: performance.now() };
    listener(progress);
  };
}

const LONGEST_TURN_MS = 15;

/** A long call's link to whoever waits for it. */
export class Job {
  private turnBegan = performance.now();

  constructor(
    readonly signal: AbortSignal = new AbortController().signal,
    private readonly onProgress: (progress: Progress) => void = () => {},
  ) {}

  report(message: string, fraction?: number): void {
    this.onProgress({ message, fraction });
  }

  /** Await this in long loops: it lets other calls be answered, and throws once the job is cancelled. */
  async yieldOrCancel(): Promise<void> {
    if (performance.now() - this.turnBegan > LONGEST_TURN_MS) {
      await setImmediate();
      this.turnBegan = performance.now();
    }
    this.signal.throwIfAborted();
  }

  /** Waits for `work`, but no longer than until this job is cancelled. */
  unlessCancelled<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const cancel = () => reject(this.signal.reason as Error);
      if (this.signal.aborted) cancel();
      this.signal.addEventListener('abort', cancel);
      void work.then(resolve, reject).finally(() => this.signal.removeEventListener('abort', cancel));
    });
  }
}

/** Lends up to `count` worker threads, as the machine allows, for the length of `use`. Cancelling the job ends them. */
export type Threads<Api> = <Result>(
  count: number,
  job: Job,
  use: (threads: Remote<Api>[]) => Promise<Result>,
) => Promise<Result>;

/** Gives each task to the next free thread. The results are in the order of the tasks. */
export async function shareOut<Thread, Task, Result>(
  threads: Thread[],
  tasks: readonly Task[],
  run: (thread: Thread, task: Task, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results = new Array<Result>(tasks.length);
  const queue = tasks.entries();
  await Promise.all(
    threads.map(async (thread) => {
      for (const [index, task] of queue) results[index] = await run(thread, task, index);
    }),
  );
  return results;
}
