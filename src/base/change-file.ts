import { readFileSync, statSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { replace, withFileErrors } from './save';
import { UserError } from './user-error';
import { realPathOf } from './within';

/** A lock that has not been renewed for this long is a dead process's. */
const STALE_MS = 3000;
const PATIENCE_MS = 30_000;

// A file past the system's size limit is then an error. The lock library would end the process for it.
process.on('SIGXFSZ', () => {});

/**
 * Reads, changes and saves a file of the scholar's, or makes it. Lectio's processes take turns by a lock. Other programs
 * know nothing of that, so `change` is run again if the file is no longer what it was given.
 */
export const changeFile = (path: string, change: (saved?: Buffer) => string | Uint8Array): Promise<void> =>
  withFileErrors(path, async () => {
    const real = realPathOf(path);
    await mkdir(dirname(real), { recursive: true });
    const read = () => statSync(real, { throwIfNoEntry: false }) && readFileSync(real);
    const release = await takeTurn(real);
    try {
      for (let isSaved = false; !isSaved;) {
        const before = read();
        isSaved = await replace(real, change(before), () => (before ? read()?.equals(before) === true : !read()));
      }
    } finally {
      await release().catch(() => {});
    }
  });

/** Nothing that the scholar wrote is replaced by an edit that began from something else. */
export function assertUnchanged(subject: string, now: string, known: string[]): void {
  if (now && !known.includes(now)) throw new UserError(`${subject} has meanwhile been changed elsewhere, to “${now}”.`);
}

async function takeTurn(path: string): Promise<() => Promise<void>> {
  const lockfilePath = `${path}.lock`;
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(10 + 40 * Math.random())) {
    try {
      // Losing the lock, as when the laptop sleeps, is no harm: `changeFile` looks at the file again.
      return await lock(path, { lockfilePath, realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The library would wait for ever on a lock dated by a wrong clock, or one that a syncing program has put a file in.
      const renewed = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (code === 'ENOTEMPTY' || code === 'ENOTDIR' || renewed > Date.now() + STALE_MS)
        await rm(lockfilePath, { recursive: true, force: true });
      else if (code !== 'ELOCKED' || Date.now() > deadline) throw error;
    }
  }
}
