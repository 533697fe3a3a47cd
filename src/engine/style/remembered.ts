import { LRUCache } from 'lru-cache';
import type { Job } from '../../store/job';
import type { Call } from '../call';
import type { Workspace } from '../workspace';

const memories = new WeakMap<Workspace, LRUCache<string, Promise<unknown>>>();

/** Keeps the last few results in memory. They hold word ids and kernels' memory, so they cannot go to disk. */
export async function remembered<Value>(
  call: Call,
  job: Job,
  inputs: unknown[],
  make: () => Promise<Value>,
): Promise<Value> {
  const memory = memories.get(call.workspace) ?? new LRUCache<string, Promise<unknown>>({ max: 3 });
  memories.set(call.workspace, memory);
  const key = JSON.stringify([(await call.corpus()).fingerprint, call.settings.get('lectio.subcorpus'), inputs]);
  // Where another call's attempt fails or is cancelled, this one makes its own.
  const value = (memory.get(key) as Promise<Value> | undefined)?.catch(make) ?? make();
  memory.set(key, value);
  return job.unlessCancelled(value);
}
