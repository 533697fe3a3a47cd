import { accessSync, constants, renameSync, statSync } from 'node:fs';
import { chmod, chown, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { diskFault } from './disk-fault';
import { withDraft } from './draft';
import { UserError } from './user-error';
import { realPathOf } from './within';

type Content = string | Uint8Array | Iterable<string>;

/** Writes a file, such as an export. Whatever happens, it holds all of what it held or all of `content`. */
export const saveWhole = (path: string, content: Content): Promise<void> =>
  withFileErrors(path, async () => {
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) await writeFile(path, content);
    else await replace(realPathOf(path), content, () => true);
  });

/** Puts the system's refusals into plain words. */
export const withFileErrors = (path: string, save: () => Promise<void>): Promise<void> =>
  save().catch((error: NodeJS.ErrnoException) => {
    throw error.code ? new UserError(`${basename(path)} could not be saved. ${diskFault(error)}`) : error;
  });

/** False, with nothing changed, if at the last moment the new content is no longer wanted. */
export async function replace(path: string, content: Content, isStillWanted: () => boolean): Promise<boolean> {
  const former = statSync(path, { throwIfNoEntry: false });
  // Renaming would replace a read-only file too.
  if (former) accessSync(path, constants.W_OK);
  return withDraft(path, async (draft) => {
    await writeFile(draft, content, { flush: true });
    // Not every disk has owners and modes, and not everyone may give a file away.
    if (former) await Promise.allSettled([chmod(draft, former.mode), chown(draft, former.uid, former.gid)]);
    if (!isStillWanted()) return false;
    renameSync(draft, path);
    return true;
  });
}
