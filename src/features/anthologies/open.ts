import { stat } from 'node:fs/promises';
import { digest } from '../../base/digest';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { findVolumes } from '../../corpus/stories/instructions';
import { storiesFile, type SavedVolume } from '../../corpus/stories/saved';
import { readUserFile } from '../../corpus/user-file';
import { fromSaved } from './corrections';
import { openVolume, type Volume } from './volume';

/** The last volume is cached, since a panel asks for its pages one by one. */
let latest: { key: string; volume: Volume } | undefined;

/** A panel goes on using the name that its file had when it opened, and a name typed in a terminal may be in another Unicode form. */
export async function nameNow(call: Call, file: string): Promise<string> {
  const { files } = (await call.corpus()).survey;
  const alike = files.filter((each) => each.file.normalize() === file.normalize()).map((each) => each.file);
  return alike.includes(file) ? file : (alike[0] ?? call.workspace.renames.newNameOf(file) ?? file);
}

/** Opens only files of the corpus, whatever name it is given. */
export async function volumeNamed(call: Call, named: string): Promise<Volume> {
  const file = await nameNow(call, named);
  const source = (await call.corpus()).survey.files.find((each) => each.file === file);
  if (!source) throw new UserError(`${file} is not a text of this corpus.`);
  const { size, mtimeMs } = await stat(source.absolutePath);
  const key = JSON.stringify([source.absolutePath, size, mtimeMs, source.instructions.language]);
  if (latest?.key !== key) latest = { key, volume: await openVolume(source) };
  return latest.volume;
}

export async function savedVolumes(call: Call): ReturnType<typeof findVolumes> {
  const { volumes } = await readUserFile(call.workspace.roots[0], storiesFile);
  return findVolumes(volumes, (await call.corpus()).survey.files);
}

/** A digest of the scholar's corrections. It leaves out links between printings, which change with other volumes. */
export const revisionOf = (saved?: SavedVolume): string =>
  saved ? digest(JSON.stringify(saved.parts.map(({ sameStory, ...part }) => [part, sameStory === false]))) : '';

/** What is saved for a volume: under its file's name, or for a file that is gone and whose stories all fit it. */
export async function savedFor(
  call: Call,
  file: string,
  volume: Volume,
): Promise<{ saved?: SavedVolume; isTakenOver: boolean }> {
  const { found, lost } = await savedVolumes(call);
  const isSameBook = ({ volumeId }: SavedVolume) => volumeId === (volume.scan && volume.metadata.id);
  const named = found.get(file);
  if (named && isSameBook(named)) return { saved: named, isTakenOver: false };
  const fits = ({ parts, volumeId }: SavedVolume) =>
    volumeId ??
    (volume.document && fromSaved(volume, parts, []).filter(({ isLost }) => !isLost).length > parts.length / 2);
  const saved = lost.find((each) => isSameBook(each) && fits(each));
  return { saved, isTakenOver: saved !== undefined };
}
