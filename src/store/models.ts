import { deserialize, serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { digest } from '../base/digest';
import { Job } from '../base/job';
import { messageOf } from '../base/user-error';
import { readChecked } from './checked-file';
import type { IndexFolder } from './index-folder';

interface Training {
  result: Promise<object>;
  controller: AbortController;
  waiting: Set<Job>;
}

const fileOf = (name: string) => `${digest(name)}.model`;
const keyOf = (name: string, inputs: unknown) => digest(JSON.stringify([name, inputs]));

/**
 * Trained models and finished reports, kept in the index. A value may hold typed arrays, Maps and plain data, but no
 * word ids. Each `name` holds one value, so let the name tell apart what should coexist.
 */
export class ModelStore {
  private readonly recent = new LRUCache<string, object>({ max: 16 });
  private readonly trainings = new Map<string, Training>();

  constructor(private readonly folder: IndexFolder) {}

  /** Undefined if it is missing, damaged or from another version. */
  async load<Value extends object>(name: string): Promise<Value | undefined> {
    if (!this.recent.has(name)) {
      try {
        this.recent.set(name, deserialize(await readChecked(this.folder.pathOf(fileOf(name)))) as Value);
      } catch {
        return undefined;
      }
    }
    return this.recent.get(name) as Value | undefined;
  }

  /** A full disk must not cost an hour's training: the value still serves until the engine stops. */
  async save(name: string, value: object): Promise<void> {
    this.recent.set(name, value);
    await this.folder.write(fileOf(name), serialize(value)).catch((error) => console.warn(messageOf(error)));
  }

  /** The value last kept under `name`, whatever it was built from. */
  async lastKept<Value extends object>(
    name: string,
    inputs: unknown,
  ): Promise<{ value: Value; isStale: boolean } | undefined> {
    const kept = await this.load<{ key: string; value: Value }>(name);
    return kept && { value: kept.value, isStale: kept.key !== keyOf(name, inputs) };
  }

  /**
   * The value kept under `name` if it was built from the same `inputs`, else a new one. Calls that want the same
   * value share one build, which stops when the last of them is cancelled.
   */
  async keep<Value extends object>(
    name: string,
    inputs: unknown,
    job: Job,
    build: (job: Job) => Promise<Value>,
  ): Promise<Value> {
    const key = keyOf(name, inputs);
    const kept = await this.lastKept<Value>(name, inputs);
    if (kept && !kept.isStale) return kept.value;
    job.signal.throwIfAborted();
    let training = this.trainings.get(key);
    if (!training || training.controller.signal.aborted) {
      const controller = new AbortController();
      const waiting = new Set([job]);
      const shared = new Job(controller.signal, ({ message, fraction }) =>
        waiting.forEach((each) => each.report(message, fraction)),
      );
      const result = build(shared)
        .then(async (value) => {
          await this.save(name, { key, value });
          return value;
        })
        .finally(() => this.trainings.get(key)?.controller === controller && this.trainings.delete(key));
      this.trainings.set(key, (training = { result, controller, waiting }));
    }
    const { result, controller, waiting } = training;
    waiting.add(job);
    try {
      return (await job.unlessCancelled(result)) as Value;
    } finally {
      waiting.delete(job);
      if (!waiting.size) controller.abort();
    }
  }
}
