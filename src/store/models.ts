import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import writeFileAtomic from 'write-file-atomic';
import { digest } from './digest';
import { Job } from './job';

interface Training {
  result: Promise<object>;
  controller: AbortController;
  waiting: Set<Job>;
}

const keyOf = (name: string, inputs: unknown) => digest(JSON.stringify([name, inputs]));

/**
 * Trained models and finished reports, kept in the index. A value may hold typed arrays, Maps and plain data, but no
 * word ids. Each `name` holds one value, so let the name tell apart what should coexist.
 */
export class ModelStore {
  private readonly recent = new LRUCache<string, object>({ max: 16 });
  private readonly trainings = new Map<string, Training>();

  constructor(
    private readonly folder: string,
    private readonly version: string,
  ) {}

  /** Undefined if it is missing, damaged or from another version. */
  async load<Value extends object>(name: string): Promise<Value | undefined> {
    if (!this.recent.has(name)) {
      try {
        const saved = deserialize(await readFile(this.pathOf(name))) as { version: string; value: Value };
        if (saved.version === this.version) this.recent.set(name, saved.value);
      } catch {
        return undefined;
      }
    }
    return this.recent.get(name) as Value | undefined;
  }

  async save(name: string, value: object): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await writeFileAtomic(this.pathOf(name), serialize({ version: this.version, value }), { fsync: false });
    this.recent.set(name, value);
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

  private pathOf(name: string): string {
    return join(this.folder, `${digest(name)}.model`);
  }
}
