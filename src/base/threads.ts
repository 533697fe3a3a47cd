import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import type { Threads } from './job';
import { endpointOf } from './worker-port';

const MOST_THREADS = 8;
const KEPT_MS = 10 * 60_000;

interface Thread {
  worker: Worker;
  api: unknown;
  crash: Promise<never>;
}

/** By the file that they run. */
const idle = new Map<string, { thread: Thread; timer: NodeJS.Timeout }>();

function start(path: string): Thread {
  const worker = new Worker(path);
  return { worker, api: wrap(endpointOf(worker)), crash: new Promise((_, reject) => worker.on('error', reject)) };
}

function takeIdle(path: string): Thread | undefined {
  const { thread, timer } = idle.get(path) ?? {};
  idle.delete(path);
  clearTimeout(timer);
  thread?.worker.ref();
  return thread;
}

function keepIdle(path: string, thread: Thread): void {
  thread.worker.unref();
  idle.set(path, { thread, timer: setTimeout(() => void takeIdle(path)?.worker.terminate(), KEPT_MS).unref() });
}

/** Threads that run `workers/<name>.ts`. With `keepOne`, the next job finds one that is already warm. */
export function threadsOf<Api>(distFolder: string, name: string, { keepOne = false } = {}): Threads<Api> {
  const path = join(distFolder, 'workers', `${name}.js`);
  return async (count, job, use) => {
    const length = Math.max(1, Math.min(count, availableParallelism(), MOST_THREADS));
    const threads = Array.from({ length }, () => takeIdle(path) ?? start(path));
    try {
      const result = await job.unlessCancelled(
        Promise.race([use(threads.map(({ api }) => api as Remote<Api>)), ...threads.map(({ crash }) => crash)]),
      );
      if (keepOne && !idle.has(path)) keepIdle(path, threads.shift()!);
      return result;
    } finally {
      for (const { worker } of threads) void worker.terminate();
    }
  };
}
