import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { digest } from '../base/digest';
import { realPathOf } from '../base/within';

/** Says which folders an index is of. */
const LABEL = 'folders.txt';
/** A folder may be missing only because its drive is unplugged. */
const KEPT_MS = 30 * 24 * 3600_000;

const labelOf = (roots: string[]) => roots.map(realPathOf).join('\n');

export const indexFolderIn = (cache: string, roots: string[]): string => join(cache, digest(labelOf(roots)));

/** Labels the index of `roots`, and removes every index whose folders are gone and that has long been unused. */
export async function forgetLostCorpora(cache: string, roots: string[]): Promise<void> {
  const own = indexFolderIn(cache, roots);
  await mkdir(own, { recursive: true });
  // On a full disk, what follows may make room.
  await writeFile(join(own, LABEL), labelOf(roots)).catch(() => {});
  for (const name of await readdir(cache)) {
    const index = join(cache, name);
    if (index === own || Date.now() - (await stat(index)).mtimeMs < KEPT_MS) continue;
    const label = await readFile(join(index, LABEL), 'utf8').catch(() => '');
    if (!label.split('\n').every(existsSync)) await rm(index, { recursive: true, force: true });
  }
}
