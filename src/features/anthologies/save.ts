import { readFile } from 'node:fs/promises';
import { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { readSource } from '../../corpus/read';
import { instructionsFor, keysOf, sha1Of } from '../../corpus/stories/instructions';
import { storiesFile, type SavedPart, type SavedVolume } from '../../corpus/stories/saved';
import { updateUserFile } from '../../corpus/user-file';
import { compareText } from '../../language/span';
import { findPrintings } from '../../models/shingles/printings';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import { toSaved, withKeysKept, type EditedPart } from './corrections';
import { saveCreditsInTables } from './credits';
import { nameNow, revisionOf, savedFor, savedVolumes, volumeNamed } from './open';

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
  const names = new Set(entries.map(({ entry }) => entry.file));
  await changeVolumes(call, (volumes) => {
    for (const [i, { entry, replaces = entry.file }] of entries.entries()) {
      const now = volumes.find(({ file, volumeId }) => file === replaces && volumeId === entry.volumeId);
      if (now && revisionOf(now) !== divisions[i].revision)
        throw new UserError(`The stories of ${entry.file} have meanwhile been changed elsewhere.`);
    }
    return [
      ...volumes
        .filter(({ file }) => !replaced.has(file))
        // These stories belong to another book that had this file name. Keep them in case it returns.
        .map((each) =>
          names.has(each.file) ? { ...each, file: `${each.file} (${each.volumeId ?? each.sha1})` } : each,
        ),
      ...entries.map(({ entry }) => entry),
    ];
  });
  for (const { entry, before } of entries) await saveCreditsInTables(call, entry, before);
  return storiesFile.schema.parse({ volumes: entries.map(({ entry }) => entry) }).volumes.map(revisionOf);
}

async function entryFor(call: Call, { sha1, parts, draft, unreviewed, ...named }: Division) {
  const file = await nameNow(call, named.file);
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
    parts: withKeysKept(toSaved(volume, parts), saved),
  };
  return { entry, replaces: saved?.file, before: saved?.parts };
}

/** The stories of a volume, indexed in memory, as they will be once it is accepted. */
async function storiesOf(call: Call, corpus: Corpus, file: string, saved: SavedVolume): Promise<IndexedDocument[]> {
  const source = corpus.survey.files.find((each) => each.file === file)!;
  const instructions = { ...source.instructions, stories: instructionsFor([[file, saved]]).get(file) };
  const { documents } = await readSource({ ...source, instructions }, await readFile(source.absolutePath));
  const stories = [];
  for (const document of documents.filter(({ key }) => key)) {
    stories.push(corpus.draft(file, document));
    await call.job.yieldOrCancel();
  }
  return stories;
}

/** Makes works of the saved stories of some files, linked with their other printings. Until that is done they are drafts. */
export async function acceptStories(call: Call, named: string[]): Promise<void> {
  const corpus = await call.corpus();
  const files = await Promise.all(named.map((file) => nameNow(call, file)));
  const { found } = await savedVolumes(call);
  const own: IndexedDocument[] = [];
  for (const [at, file] of files.entries()) {
    call.job.report('Looking for reprints', at / files.length);
    if (found.has(file)) own.push(...(await storiesOf(call, corpus, file, found.get(file)!)));
  }
  const others = corpus.documents.filter(({ info }) => info.key && found.has(info.file) && !files.includes(info.file));
  const matches = await findPrintings(own, [...others, ...own], call.job);
  await changeVolumes(call, (volumes) => {
    const partOf = ({ info }: IndexedDocument): SavedPart | undefined => {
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
  // The next call waits for this, or tries it again.
  call.workspace.update(new Job()).catch(() => {});
}
