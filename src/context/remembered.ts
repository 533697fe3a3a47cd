import { LRUCache } from 'lru-cache';
import type { Job } from '../base/job';
import type { Call } from './call';
import type { Workspace } from './workspace';

/** In bytes. One result is kept however large it is, with two small ones beside it. */
const ROOM = 2 ** 29;
/** What a result of no stated size counts as. */
const LEAST = ROOM / 8;

const memories = new WeakMap<Workspace, LRUCache<string, Promise<unknown>>>();

/** Keeps the last few results in memory. They hold word ids and kernels' memory, so they cannot go to disk. */
export async function remembered<Value>(
  call: Call,
  job: Job,
  inputs: unknown[],
  make: () => Promise<Value>,
  bytes = 0,
): Promise<Value> {
  const memory = memories.get(call.workspace) ?? new LRUCache<string, Promise<unknown>>({ maxSize: ROOM });
  memories.set(call.workspace, memory);
  const key = JSON.stringify([(await call.corpus()).fingerprint, call.settings.get('lectio.subcorpus'), inputs]);
  // Where another call's attempt fails or is cancelled, this one makes its own.
  const value = (memory.get(key) as Promise<Value> | undefined)?.catch(make) ?? make();
  memory.set(key, value, { size: Math.min(ROOM - 2 * LEAST, Math.max(LEAST, bytes)) });
  return job.unlessCancelled(value);
}
