import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { digest } from '../base/digest';
import type { SourceFile } from '../corpus/model';
import { readChecked } from './checked-file';
import type { IndexFolder } from './index-folder';
import type { IndexedFile } from './shard-format';

const NAME = 'dates';

function digestOf({ absolutePath }: SourceFile): string | null {
  try {
    return digest(readFileSync(absolutePath));
  } catch {
    return null;
  }
}

/**
 * The dates that each shard's files had when they were last seen to match it. They only spare reading the files, and
 * are kept apart from the shards, so that a moved index is checked against its texts once and is then as good as new.
 */
export class FileDates {
  private byShard = new Map<string, Float64Array>();
  /** Every process saves them once, which shows that its version is still in use. */
  private isSaved = false;

  constructor(private readonly folder: IndexFolder) {}

  async load(): Promise<void> {
    this.byShard = await readChecked(this.folder.pathOf(NAME)).then(
      (bytes) => deserialize(bytes) as typeof this.byShard,
      () => this.byShard,
    );
  }

  set(shard: string, sources: SourceFile[]): void {
    this.byShard.set(
      shard,
      Float64Array.from(sources, ({ modified }) => modified),
    );
    this.isSaved = false;
  }

  /** Whether all of a shard's `files` are among `sources`, as they were when it was made. */
  areUnchanged(shard: string, files: IndexedFile[], sources: Map<string, SourceFile>): boolean {
    const dates = this.byShard.get(shard) ?? new Float64Array(files.length).fill(NaN);
    this.byShard.set(shard, dates);
    return files.every((indexed, i) => {
      const source = sources.get(indexed.file);
      if (source?.size !== indexed.size) return false;
      if (source.instructions !== indexed.instructions) {
        if (JSON.stringify(source.instructions) !== JSON.stringify(indexed.instructions)) return false;
        // The next survey is likely to have the very same object.
        indexed.instructions = source.instructions;
      }
      if (source.modified === dates[i] && indexed.digest) return true;
      if (digestOf(source) !== indexed.digest) return false;
      this.isSaved &&= Object.is(dates[i], source.modified) || Number.isNaN(source.modified);
      dates[i] = source.modified;
      return true;
    });
  }

  /** Keeps those of `shards`. An index that cannot be written to can still be read. */
  async save(shards: string[]): Promise<void> {
    if (this.isSaved) return;
    this.isSaved = true;
    const wanted = new Set(shards);
    for (const shard of this.byShard.keys()) if (!wanted.has(shard)) this.byShard.delete(shard);
    await this.folder.write(NAME, serialize(this.byShard)).catch(() => {});
  }
}
