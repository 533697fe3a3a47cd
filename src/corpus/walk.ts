import { lstatSync, realpathSync, statSync, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, posix, relative, sep } from 'node:path';
import picomatch from 'picomatch';
import { isWithin } from '../base/within';
import { compareText } from '../language/span';
import { formatOf, withoutExtension } from './formats';
import { DEEPEST_FOLDER } from './limits';
import type { Problem, SourceFile } from './model';

export interface FoundFile extends Omit<SourceFile, 'instructions'> {
  /** Stays the same when the file is renamed, or edited in place. Empty where the disk does not say. */
  inode: string;
}

/** Hidden files, and what word processors, archivers and package managers leave behind. */
const NEVER = /^(\.|~\$|node_modules$|__MACOSX$|__pycache__$|Icon\r$|\$RECYCLE\.BIN$|System Volume Information$)|~$/;
/** What macOS leaves in the place of a file that is only in iCloud. */
const IN_ICLOUD = /^\.(.+)\.icloud$/;
/** macOS finds a file whether or not its accents are composed, and the editor there names it composed. */
const asInEditor = process.platform === 'darwin' ? (name: string) => name.normalize('NFC') : (name: string) => name;

/** The folder in which a browser or Word keeps the scripts, frames and pictures of the page beside it. */
function holdsPartsOfPage(name: string, siblings: Set<string>): boolean {
  const page = /^(.*)(?:_files?|-Dateien|_fichiers|_archivos|\.fld)$/.exec(name)?.[1];
  return page !== undefined && (siblings.has(`${page}.html`) || siblings.has(`${page}.htm`));
}

const LEADS_OUT = 'it is a link that leads out of the open folders. Copy it in, or add its folder to the workspace';
const REASONS: Record<string, string> = {
  EACCES: 'you have no permission to read it',
  EPERM: 'you have no permission to read it',
  ENOENT: 'it is a link to something that is not there',
  ELOOP: 'it is a link that leads back to itself',
};

export interface Listing {
  files: FoundFile[];
  problems: Problem[];
}

/** `files.exclude`: a glob is true, or excludes a file only `when` it has a certain sibling. */
function exclusionTest(setting: unknown): (within: string, name: string, siblings: Set<string>) => boolean {
  const rules = Object.entries((setting ?? {}) as Record<string, boolean | { when?: string } | null>)
    .filter(([glob, value]) => glob.trim() && value)
    .map(([glob, value]) => ({
      matches: picomatch(glob.trim().replace(/(?<=.)\/$/, ''), { dot: true, nonegate: true, noextglob: true }),
      when: typeof value === 'object' ? value?.when : undefined,
    }));
  return (within, name, siblings) =>
    rules.some(
      ({ matches, when }) =>
        matches(within) && (!when || siblings.has(when.replace('$(basename)', withoutExtension(name)))),
    );
}

/** FAT dates files to two seconds. */
const COARSEST_DATE_MS = 3000;

/** Copying and unpacking can put back a file's own date, but not the date of its last change of status. */
const stampOf = ({ mtimeMs, ctimeMs }: Stats, now = Date.now()) =>
  Math.min(Math.abs(now - mtimeMs), Math.abs(now - ctimeMs)) < COARSEST_DATE_MS ? NaN : mtimeMs + ctimeMs;

/** A deleted file's number is soon given to another, but not with the same time of creation. */
const inodeOf = ({ ino, birthtimeMs }: Stats) => (ino && birthtimeMs ? `${ino} ${birthtimeMs}` : '');

interface Entry {
  file: string;
  /** From its own root, as globs count. */
  within: string;
  absolutePath: string;
  realPath: string;
}

/**
 * Every file under `roots` once, named by its path from the first root. Links are followed last, so that a file which
 * can be reached in two ways keeps its own name, and a loop ends where it meets a folder already seen.
 */
export async function walk(roots: string[], exclude: unknown): Promise<Listing> {
  const isExcluded = exclusionTest(exclude);
  const files: FoundFile[] = [];
  const problems: Problem[] = [];
  const seen = new Set<string>();
  const links: Entry[] = roots.map((root) => ({
    file: relative(roots[0], root).split(sep).join('/'),
    within: '',
    absolutePath: root,
    realPath: '',
  }));

  const refuse = ({ file }: Entry, reason: string) =>
    void problems.push({ file, line: null, message: `This was not read: ${reason}.` });
  const fail = (entry: Entry, error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    refuse(
      entry,
      entry.file.includes('\ufffd') ? 'its name is in an old encoding. Rename it' : (REASONS[code] ?? message),
    );
  };

  /** Lists a file, and tells whether the entry is instead a folder to enter. */
  function isFolder(entry: Entry): boolean | undefined {
    const { file, absolutePath } = entry;
    try {
      if (!entry.realPath) {
        entry.realPath = realpathSync(absolutePath);
        if (!isWithin(roots, absolutePath)) return refuse(entry, LEADS_OUT);
      }
      if (seen.has(entry.realPath)) return false;
      seen.add(entry.realPath);
      const stats = statSync(absolutePath);
      if (stats.isFile())
        files.push({ file, absolutePath, size: stats.size, modified: stampOf(stats), inode: inodeOf(stats) });
      return stats.isDirectory();
    } catch (error) {
      fail(entry, error);
    }
  }

  async function enter(folder: Entry): Promise<void> {
    const { file, within } = folder;
    if (within.split('/').length > DEEPEST_FOLDER)
      return refuse(folder, `it is more than ${DEEPEST_FOLDER} folders deep`);
    const [path, realPath] = [join(folder.absolutePath, sep), join(folder.realPath, sep)];
    const entries = (await readdir(path, { withFileTypes: true }).catch((error) => fail(folder, error))) ?? [];
    const names = new Set(entries.map(({ name }) => asInEditor(name)));
    for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
      const name = asInEditor(entry.name);
      const absent = name[0] === '.' && IN_ICLOUD.exec(name)?.[1];
      if (absent && formatOf(absent))
        refuse({ ...folder, file: posix.join(file, absent) }, 'it is only in iCloud. Download it in the Finder');
      const child = {
        file: file ? `${file}/${name}` : name,
        within: within ? `${within}/${name}` : name,
        absolutePath: path + entry.name,
        realPath: entry.isSymbolicLink() ? '' : realPath + entry.name,
      };
      if (NEVER.test(name) || holdsPartsOfPage(name, names) || isExcluded(child.within, name, names)) continue;
      if (entry.isSymbolicLink()) links.push(child);
      else if (isFolder(child)) await enter(child);
    }
  }

  for (const link of links) if (isFolder(link)) await enter(link);
  return { files, problems };
}

/** The listing after edits to the files at these paths; undefined unless all of them were listed and still are files. */
export function afterEdits({ files, problems }: Listing, paths: string[]): Listing | undefined {
  const unmet = new Set(paths);
  try {
    const now = files.map((found) => {
      if (!unmet.delete(found.absolutePath) && !Number.isNaN(found.modified)) return found;
      const stats = lstatSync(found.absolutePath);
      if (!stats.isFile()) unmet.add(found.absolutePath);
      return { ...found, size: stats.size, modified: stampOf(stats), inode: inodeOf(stats) };
    });
    return unmet.size ? undefined : { files: now, problems };
  } catch {
    return undefined;
  }
}
