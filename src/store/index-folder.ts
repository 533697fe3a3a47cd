import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { diskFault } from '../base/disk-fault';
import { withDraft } from '../base/draft';
import { UserError } from '../base/user-error';
import { checksumsOf } from './checked-file';

/** The folder may be one that the scholar chose, so nothing else in it is touched. */
const INDEX_FILE = /^([\da-f-]{16,36})\.(?:[\da-f]{16}\.)?(?:shard|model|dates)$/;
const OTHER_VERSIONS_KEPT = 2;
const VERSION_KEPT_MS = 7 * 24 * 3600_000;

/** One version's files in an index. Versions share the folder, as when an old window is open beside a new one. */
export class IndexFolder {
  constructor(
    readonly path: string,
    readonly version: string,
  ) {}

  pathOf(name: string): string {
    return join(this.path, `${this.version}.${name}`);
  }

  async list(extension: string): Promise<string[]> {
    return (await this.allNames())
      .filter((name) => name.startsWith(`${this.version}.`) && name.endsWith(extension))
      .map((name) => name.slice(this.version.length + 1))
      .sort();
  }

  /** Makes a CheckedFile, whole or not at all. A cache need not wait for the disk: what a power cut spoils is rebuilt. */
  async write(name: string, bytes: Uint8Array): Promise<void> {
    const drafts = join(this.path, 'drafts');
    try {
      await mkdir(drafts, { recursive: true });
      await withDraft(join(drafts, name), async (draft) => {
        await writeFile(draft, [bytes, await checksumsOf(bytes)]);
        await rename(draft, this.pathOf(name));
      });
    } catch (error) {
      throw new UserError(`Lectio could not write its index in ${this.path}. ${diskFault(error)}`);
    }
  }

  /** Windows may refuse to remove a file that another process has open; the next update tries again. */
  async remove(names: string[]): Promise<void> {
    await Promise.allSettled(names.map((name) => rm(this.pathOf(name))));
  }

  /** Removes the files of other versions, but for the last ones used if that was lately. */
  async removeOldVersions(): Promise<void> {
    const versions = new Map<string, { paths: string[]; used: number }>();
    for (const name of await this.allNames()) {
      const version = INDEX_FILE.exec(name)?.[1];
      if (!version || version === this.version) continue;
      const path = join(this.path, name);
      const files = versions.get(version) ?? { paths: [], used: 0 };
      files.paths.push(path);
      files.used = Math.max(files.used, (await stat(path).catch(() => undefined))?.mtimeMs ?? 0);
      versions.set(version, files);
    }
    const old = [...versions.values()]
      .sort((a, b) => b.used - a.used)
      .filter(({ used }, rank) => rank >= OTHER_VERSIONS_KEPT || Date.now() - used > VERSION_KEPT_MS);
    await Promise.allSettled(old.flatMap(({ paths }) => paths.map((path) => rm(path))));
  }

  /** Where the folder cannot be read, writing to it will say why. */
  private allNames(): Promise<string[]> {
    return readdir(this.path).catch(() => []);
  }
}
