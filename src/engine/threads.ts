import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import type { Threads } from '../store/job';
import { endpointOf } from './worker-port';

const MOST_THREADS = 8;

/** Threads that run `workers/<name>.ts`. */
export function threadsOf<Api>(distFolder: string, name: string): Threads<Api> {
  return async (count, job, use) => {
    const length = Math.max(1, Math.min(count, availableParallelism(), MOST_THREADS));
    const workers = Array.from({ length }, () => new Worker(join(distFolder, 'workers', `${name}.js`)));
    const crash = new Promise<never>((_, reject) => workers.forEach((worker) => worker.on('error', reject)));
    try {
      return await job.unlessCancelled(
        Promise.race([use(workers.map((worker) => wrap<Api>(endpointOf(worker)))), crash]),
      );
    } finally {
      for (const worker of workers) void worker.terminate();
    }
  };
}
