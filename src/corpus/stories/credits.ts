import { UserError } from '../../base/user-error';
import { METADATA_COLUMNS, metadataOfRow } from '../metadata/columns';
import type { DocumentHeader } from '../model';
import { findColumns } from '../table';
import { updateUserFile, USER_FOLDER } from '../user-file';
import { keysOf } from './instructions';
import { storiesFile, type SavedPart } from './saved';

/** What is kept of a story with its boundaries, and could stand in a metadata table too. */
export type Credit = Partial<Pick<SavedPart, 'title' | 'authors' | 'year'>>;

/** What one cell says of a story's credit; undefined if its column is another. */
export function creditIn(cell: Record<string, string>): Credit | undefined {
  const columnOf = findColumns(Object.keys(cell), METADATA_COLUMNS);
  const { title = '', authors, year } = metadataOfRow(Object.keys(cell), Object.values(cell), columnOf).metadata;
  if ('title' in columnOf) return { title };
  if ('authors' in columnOf) return { authors };
  return 'year' in columnOf ? { year } : undefined;
}

/** Changes accepted stories, with the author and year of their other printings. Returns the file if it was saved. */
export async function saveCredit(root: string, stories: DocumentHeader[], credit: Credit): Promise<string[]> {
  if (!stories.length) return [];
  await updateUserFile(root, storiesFile, (content) => {
    for (const { file, key } of stories) {
      const { parts = [] } = content.volumes.find((volume) => volume.file === file) ?? {};
      const keys = keysOf(parts);
      const part = parts[keys.indexOf(key)];
      if (!part) throw new UserError(`The stories of ${file} have just changed. Try again.`);
      if ('title' in credit) parts.forEach((each, at) => (each.key ??= keys[at] || undefined));
      const isReprint = ({ sameStory }: SavedPart) => part.sameStory && sameStory === part.sameStory;
      const printings = 'title' in credit ? [] : content.volumes.flatMap((volume) => volume.parts.filter(isReprint));
      for (const each of [part, ...printings]) Object.assign(each, credit);
    }
    return content;
  });
  return [`${USER_FOLDER}/${storiesFile.name}`];
}
