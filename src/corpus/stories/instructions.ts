import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { messageOf } from '../../base/user-error';
import { compareText } from '../../language/span';
import type { Problem, SourceFile } from '../model';
import { readUserFile, USER_FOLDER } from '../user-file';
import { storiesFile, type SavedPart, type SavedVolume, type StoryInstructions } from './saved';

type FileOnDisk = Pick<SourceFile, 'file' | 'absolutePath' | 'size'>;

export const sha1Of = (bytes: Uint8Array): string => createHash('sha1').update(bytes).digest('hex');

/** The stories that the scholar has accepted, by the name that each volume's file has now. */
export async function storyInstructions(
  root: string,
  files: FileOnDisk[],
): Promise<{ stories: Map<string, StoryInstructions>; problems: Problem[] }> {
  const problem = (message: string) => ({ file: `${USER_FOLDER}/${storiesFile.name}`, line: null, message });
  try {
    const { found, lost } = await findVolumes((await readUserFile(root, storiesFile)).volumes, files);
    const problems = lost
      .filter(({ draft }) => !draft)
      .map(({ file }) =>
        problem(
          `Stories are saved for ${file}, which is no longer in the corpus. If it was renamed, run Split Anthology on the new file to take them over; if it is gone for good, delete its entry here.`,
        ),
      );
    const accepted = [...found].filter(([, { draft }]) => !draft);
    return { stories: instructionsFor(accepted), problems };
  } catch (error) {
    return { stories: new Map(), problems: [problem(`${messageOf(error)} Until then no volume is split.`)] };
  }
}

/** Each saved volume goes to the file of its name, or else to a file with the same content. */
export async function findVolumes(
  volumes: SavedVolume[],
  files: FileOnDisk[],
): Promise<{ found: Map<string, SavedVolume>; lost: SavedVolume[] }> {
  const names = new Set(files.map(({ file }) => file));
  const found = new Map(volumes.filter(({ file }) => names.has(file)).map((volume) => [volume.file, volume]));
  const lost = [];
  for (const volume of volumes.filter(({ file }) => !names.has(file))) {
    const copies = [];
    for (const { file, absolutePath, size } of files) {
      if (size === volume.size && !found.has(file) && sha1Of(await readFile(absolutePath)) === volume.sha1)
        copies.push(file);
    }
    if (copies.length) found.set(copies.sort(compareText)[0], volume);
    else lost.push(volume);
  }
  return { found, lost };
}

/** What tells each story from the others of its file, made of the title that it was accepted with. */
export function keysOf(parts: SavedPart[]): string[] {
  const taken = new Set(parts.map(({ key }) => key));
  return parts.map(({ key: kept, title, setAside }, at) => {
    if (setAside) return '';
    if (kept && parts.findIndex(({ key }) => key === kept) === at) return kept;
    const name = (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['story']).slice(0, 8).join('-');
    let key = name;
    for (let copy = 2; taken.has(key); copy++) key = `${name}-${copy}`;
    taken.add(key);
    return key;
  });
}

export function instructionsFor(volumes: [file: string, SavedVolume][]): Map<string, StoryInstructions> {
  const instructions = new Map<string, StoryInstructions>();
  const printings = new Map<string, { file: string; part: StoryInstructions['parts'][number] }[]>();
  for (const [file, { volumeId, parts: saved }] of volumes) {
    const keys = keysOf(saved);
    const parts = saved.map((part, i) => ({ ...part, key: keys[i] }));
    instructions.set(file, { volumeId, parts });
    for (const part of parts) {
      if (part.sameStory && !part.setAside)
        printings.set(part.sameStory, [...(printings.get(part.sameStory) ?? []), { file, part }]);
    }
  }
  for (const copies of printings.values()) {
    // A full text serves more analyses than word counts do.
    copies.sort((a, b) => Number(!a.part.opening) - Number(!b.part.opening) || compareText(a.file, b.file));
    const [counted, ...reprints] = copies;
    const years = copies.flatMap(({ part }) => part.year ?? []);
    if (years.length) counted.part.year = Math.min(...years);
    counted.part.authors = copies.find(({ part }) => part.authors?.length)?.part.authors;
    for (const { part } of reprints) part.reprintOf = counted.file;
  }
  return instructions;
}
