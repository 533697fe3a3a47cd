import { UserError } from '../../base/user-error';
import { pick } from '../plain';
import type { Services } from '../services';
import { counted } from '../wording';

const folderLabel = (folder: string) => (folder === '.' ? 'The open folder' : folder);

/** Where several folders are read alike, the scholar may correct one or all. */
async function chooseFolders(folders: string[]): Promise<string[] | undefined> {
  if (folders.length === 1) return folders;
  const all = { label: `All ${counted(folders.length, 'folder')}`, folders };
  const each = folders.map((folder) => ({ label: folderLabel(folder), folders: [folder] }));
  return (await pick([all, ...each], { title: 'Read File Names As', placeHolder: 'In which folder?' }))?.folders;
}

/** Corrects how the names of the files in some folders are read. */
export async function chooseNamePattern({ call, corpus }: Services, among?: string[]): Promise<void> {
  const all = among ?? (await call('namings', {})).flatMap(({ folders }) => folders);
  if (!all.length) throw new UserError('No file’s name here could give an author or a year that is still lacking.');
  const folders = await chooseFolders(all);
  if (!folders) return;
  const readings = await call('nameReadings', { folders });
  const choice = await pick(
    [
      ...readings.map(({ label, reading, pattern, isNow }) => ({
        label,
        description: isNow ? 'as now' : '',
        detail: reading,
        pattern,
      })),
      { label: 'Let Lectio judge', pattern: undefined },
    ],
    { title: 'Read File Names As', placeHolder: 'What do the names say?' },
  );
  if (!choice) return;
  await call('chooseNamePattern', { folders, pattern: choice.pattern });
  corpus.update();
}
