import { LRUCache } from 'lru-cache';
import type { Call } from '../call';
import type { Workspace } from '../workspace';

const memories = new WeakMap<Workspace, LRUCache<string, object>>();

/** Keeps the last few results in memory. They hold word ids and kernels' memory, so they cannot go to disk. */
export async function remembered<Value extends object>(
  call: Call,
  inputs: unknown[],
  make: () => Promise<Value>,
): Promise<Value> {
  const memory = memories.get(call.workspace) ?? new LRUCache({ max: 3 });
  memories.set(call.workspace, memory);
  const key = JSON.stringify([(await call.corpus()).fingerprint, call.settings.get('lectio.subcorpus'), inputs]);
  const value = (memory.get(key) as Value | undefined) ?? (await make());
  memory.set(key, value);
  return value;
}
