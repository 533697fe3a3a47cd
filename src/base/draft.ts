import { createHash, randomUUID } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';

/** Hidden, so that it is never taken for a text. It names the machine, since a folder may be shared by several. */
const PREFIX = `.lectio-draft-${createHash('sha1').update(hostname()).digest('hex').slice(0, 8)}-`;

const remove = (path: string) => rm(path, { recursive: true, force: true }).catch(() => {});

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Lends an unused name beside `path`, for a file or folder that is renamed into place once it is whole. Whatever still
 * has that name afterwards is removed, and so are the drafts that killed processes left in the same folder.
 */
export async function withDraft<Result>(path: string, use: (draft: string) => Promise<Result>): Promise<Result> {
  const folder = dirname(path);
  for (const name of await readdir(folder)) {
    if (name.startsWith(PREFIX) && !isRunning(parseInt(name.slice(PREFIX.length)))) await remove(join(folder, name));
  }
  const draft = join(folder, `${PREFIX}${process.pid}-${randomUUID().slice(0, 8)}`);
  try {
    return await use(draft);
  } finally {
    await remove(draft);
  }
}
