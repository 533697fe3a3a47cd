import { join } from 'node:path';
import { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { beingAccepted, keysOf, sha1Of } from '../../corpus/stories/instructions';
import { storiesFile, type SavedPart, type SavedVolume } from '../../corpus/stories/saved';
import { updateUserFile } from '../../corpus/user-file';
import { compareText } from '../../language/span';
import { findPrintings } from '../../models/shingles/printings';
import { toSaved, type EditedPart } from './corrections';
import { revisionOf, savedFor, savedVolumes, volumeNamed } from './open';

export interface Division extends Pick<SavedVolume, 'draft' | 'unreviewed'> {
  file: string;
  /** Of the file as it was when the parts were placed. */
  sha1: string;
  /** Of the saved parts from which the scholar began. */
  revision: string;
  parts: EditedPart[];
}

const changeVolumes = (call: Call, change: (volumes: SavedVolume[]) => SavedVolume[]) =>
  updateUserFile(call.workspace.roots[0], storiesFile, (content) => ({
    ...content,
    volumes: change(content.volumes).sort((a, b) => compareText(a.file, b.file)),
  }));

/** Gives their new revisions. A volume that was not accepted is a draft until `acceptStories` has run. */
export async function saveDivisions(call: Call, divisions: Division[]): Promise<string[]> {
  const entries: Awaited<ReturnType<typeof entryFor>>[] = [];
  for (const division of divisions) entries.push(await entryFor(call, division));
  const replaced = new Set(entries.map(({ replaces }) => replaces));
  const names = new Set(divisions.map(({ file }) => file));
  await changeVolumes(call, (volumes) => {
    for (const [i, { entry, replaces = entry.file }] of entries.entries()) {
      const now = volumes.find(({ file, volumeId }) => file === replaces && volumeId === entry.volumeId);
      if (now && revisionOf(now) !== divisions[i].revision)
        throw new UserError(`The stories of ${entry.file} have meanwhile been changed elsewhere.`);
    }
    return [
      ...volumes
        .filter(({ file }) => !replaced.has(file))
        // Another book had this name: its stories wait for it to come back.
        .map((each) =>
          names.has(each.file) ? { ...each, file: `${each.file} (${each.volumeId ?? each.sha1})` } : each,
        ),
      ...entries.map(({ entry }) => entry),
    ];
  });
  return storiesFile.schema.parse({ volumes: entries.map(({ entry }) => entry) }).volumes.map(revisionOf);
}

async function entryFor(call: Call, { file, sha1, parts, draft, unreviewed }: Division) {
  const volume = await volumeNamed(call, file);
  if (sha1Of(volume.bytes) !== sha1)
    throw new UserError(`${file} has changed since it was opened here. Run Split Anthology on it again.`);
  if (!draft && parts.every(({ setAside }) => setAside)) throw new UserError('Keep at least one part as a story.');
  const { saved } = await savedFor(call, file, volume);
  const entry = {
    ...saved,
    file,
    volumeId: volume.scan && volume.metadata.id,
    size: volume.bytes.length,
    sha1,
    draft: draft || !saved || saved.draft || undefined,
    unreviewed,
    parts: toSaved(volume, parts),
  };
  return { entry, replaces: saved?.file };
}

/** Makes works of the saved stories of `files`, linked with their other printings. */
export async function acceptStories(call: Call, files: string[]): Promise<void> {
  const paths = files.map((file) => join(call.workspace.roots[0], file));
  for (const path of paths) beingAccepted.add(path);
  try {
    await acceptWithLinks(call, files);
  } finally {
    for (const path of paths) beingAccepted.delete(path);
    // The next call waits for this, or tries it again.
    call.workspace.update(new Job()).catch(() => {});
  }
}

async function acceptWithLinks(call: Call, files: string[]): Promise<void> {
  const { documents } = await call.workspace.update(call.job);
  const { found } = await savedVolumes(call);
  const stories = documents.filter(({ info }) => info.key && found.has(info.file));
  call.job.report('Looking for reprints');
  const matches = await findPrintings(
    stories.filter(({ info }) => files.includes(info.file)),
    stories,
    call.job,
  );
  await changeVolumes(call, (volumes) => {
    const partOf = ({ info }: (typeof stories)[number]): SavedPart | undefined => {
      const { parts = [] } = volumes.find(({ file }) => file === found.get(info.file)!.file) ?? {};
      return parts[keysOf(parts).indexOf(info.key)];
    };
    const names = new Set(volumes.flatMap(({ parts }) => parts.map(({ sameStory }) => sameStory)));
    for (const [story, printings] of matches) {
      const part = partOf(story);
      if (!part || part.sameStory === false) continue;
      const copies = printings.flatMap((each) => partOf(each) ?? []).filter(({ sameStory }) => sameStory !== false);
      let name = story.info.key;
      for (let copy = 2; names.has(name); copy++) name = `${story.info.key}-${copy}`;
      part.sameStory = copies.length ? (copies.find(({ sameStory }) => sameStory)?.sameStory ?? name) : undefined;
      for (const copy of copies) copy.sameStory = part.sameStory;
      names.add(part.sameStory);
    }
    return volumes.map((each) => (files.includes(each.file) ? { ...each, draft: undefined } : each));
  });
}
