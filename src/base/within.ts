import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** With every symbolic link resolved, as far as the path exists. It is the system's own spelling, so `c:` and `C:` agree. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** Whether `path` lies in one of the folders, wherever its links lead. A folder from a stranger may hold any link. */
export function isWithin(folders: string[], path: string): boolean {
  const real = realPathOf(path);
  return folders
    .map((folder) => relative(realPathOf(folder), real))
    .some((within) => !isAbsolute(within) && within.split(sep)[0] !== '..');
}
