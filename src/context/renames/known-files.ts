import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { digest } from '../../base/digest';
import { groupBy } from '../../base/group-by';
import { realPathOf } from '../../base/within';
import { baseName } from '../../corpus/formats';
import type { Listing } from '../../corpus/walk';
import { readChecked } from '../../store/checked-file';
import { IndexFolder } from '../../store/index-folder';
import type { Shard } from '../../store/shard-folder';

type KnownFile = [file: string, digest: string | null, inode: string];

interface Known {
  folders: string;
  /** Those that are there, then those that have gone, the latest first. */
  files: KnownFile[];
  present: number;
}

/** A file may come back under another name, as when it is moved in two steps. */
const MOST_GONE = 5000;

/** Ways to know a file again, the surest first. The second holds when it has been edited too. */
const SIGNS: ((file: KnownFile) => string | null)[] = [
  ([, content, inode]) => content && `${content} ${inode}`,
  ([, , inode]) => inode,
  ([file, content]) => content && `${content} ${baseName(file)}`,
  ([, content]) => content,
];

/** Old names with new. A file that could be either of two is taken for neither. */
function pairUp(gone: KnownFile[], come: KnownFile[], signs = SIGNS): Map<string, string> {
  const renames = new Map<string, string>();
  const taken = new Set<string>();
  for (const signOf of signs) {
    const before = groupBy(gone, (file) => (!renames.has(file[0]) && signOf(file)) || undefined);
    for (const [sign, now] of groupBy(come, (file) => (!taken.has(file[0]) && signOf(file)) || undefined)) {
      if (now.length > 1 || before.get(sign)?.length !== 1) continue;
      renames.set(before.get(sign)![0][0], now[0][0]);
      taken.add(now[0][0]);
    }
  }
  return renames;
}

/** Old names with new, of the files that are surely the same. Only those that differ from before need be paired. */
function movesBetween(before: Map<string, KnownFile>, now: KnownFile[]): Map<string, string> {
  const left = new Map(before);
  const come = now.filter(([file, content, inode]) => {
    const was = before.get(file);
    return !(was?.[1] === content && was[2] === inode && left.delete(file));
  });
  return pairUp([...left.values()], come, SIGNS.slice(0, 1));
}

/** Renames onto a name that another file has just left, as when 4 becomes 5 and then 3 becomes 4. */
function renumbered(gone: KnownFile[], moves: Map<string, string>): Map<string, string> {
  const renames = new Map<string, string>();
  for (const [first] of gone) {
    if (!moves.has(moves.get(first) ?? '')) continue;
    for (let from = first; moves.has(from); from = moves.get(from)!) renames.set(from, moves.get(from)!);
  }
  return renames;
}

/** Files that have taken one another's names. That may have been to make the metadata right, so it does not follow them. */
function exchanged(moves: Map<string, string>): string[] {
  const inRings = new Set(moves.keys());
  const taken = new Set(moves.values());
  for (const first of moves.keys())
    if (!taken.has(first)) for (let from = first; inRings.delete(from);) from = moves.get(from)!;
  return [...inRings].sort();
}

/** The files that the corpus last had. They are kept beside the index but outlast its versions. */
export class KnownFiles {
  private readonly store: IndexFolder;
  private readonly folders: string;

  constructor(
    indexFolder: string,
    private readonly roots: string[],
  ) {
    this.store = new IndexFolder(indexFolder, 'known');
    this.folders = roots.map(realPathOf).join('\n');
  }

  /** Hands `follow` the files that have been renamed since it last succeeded, if any. Returns those that exchanged names. */
  async onRenames(shards: Shard[], listing: Listing, follow: (renames: Map<string, string>) => Promise<void>) {
    const state = digest(JSON.stringify([this.folders, shards.map((shard) => shard.digest).sort()]));
    if ((await this.load<string>('state')) === state) return [];
    const inodes = new Map(listing.files.map(({ file, inode }) => [file, inode]));
    const now = shards.flatMap(({ header }) =>
      header.files.map(({ file, digest }): KnownFile => [file, digest, inodes.get(file) ?? '']),
    );
    const saved = await this.load<Known>('files');
    const { files = [], present = 0 } = saved?.folders === this.folders ? saved : {};
    const wereThere = new Map(files.slice(0, present).map((file) => [file[0], file]));
    const gone = files.filter(([file]) => !inodes.has(file));
    const moves = movesBetween(wereThere, now);
    const shifted = renumbered(gone, moves);
    const taken = new Set(shifted.values());
    const come = gone.length ? now.filter(([file]) => !wereThere.has(file) && !taken.has(file)) : [];
    const renames = pairUp(
      gone.filter(([file]) => !shifted.has(file)),
      come,
    );
    // A file that is only hidden from the corpus keeps its row. On most laptops `a.txt` still finds `A.txt`.
    for (const [from, to] of renames)
      if (from.toLowerCase() !== to.toLowerCase() && existsSync(resolve(this.roots[0], from))) renames.delete(from);
    for (const [from, to] of shifted) renames.set(from, to);
    if (renames.size) await follow(renames);
    const stillGone = gone.filter(([file]) => !renames.has(file)).slice(0, MOST_GONE);
    await this.save('files', { folders: this.folders, files: [...now, ...stillGone], present: now.length });
    await this.save('state', state);
    return exchanged(moves);
  }

  private load<Value>(name: string): Promise<Value | undefined> {
    return readChecked(this.store.pathOf(name)).then(
      (bytes) => deserialize(bytes) as Value,
      () => undefined,
    );
  }

  /** An index that cannot be written to can still be read. */
  private save(name: string, value: Known | string): Promise<void> {
    return this.store.write(name, serialize(value)).catch(() => {});
  }
}
