import { groupBy } from '../../base/group-by';
import type { Call } from '../../context/call';
import { yearLabel } from '../../corpus/dates';
import { baseName } from '../../corpus/formats';
import { readFileNames } from '../../corpus/metadata/file-names';
import { folderOfFile, nameChoicesFile, type NamePattern } from '../../corpus/metadata/name-choices';
import { metadataOfName } from '../../corpus/metadata/name-patterns';
import { updateUserFile } from '../../corpus/user-file';
import { compareText } from '../../language/span';

const FIELDS = { first: 'Author, Title', last: 'Title, Author', none: 'Title' };

const labelOf = ({ author, year }: NamePattern) => FIELDS[author] + (year ? ', Year' : '');

function readingOf(file: string, { author, year }: NamePattern): string {
  const name = readFileNames([file], [{ folder: folderOfFile(file), author, year }]).get(file)!;
  const said = metadataOfName(name, author);
  return [
    said.authors?.length && `Author: ${said.authors.join('; ')}`,
    `Title: ${said.title}`,
    said.year && `Year: ${yearLabel(said.year)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How file names were read: one entry for each pattern, with the folders that have it. */
export async function namings(call: Call) {
  return Array.from(groupBy((await call.corpus()).namings, labelOf), ([label, all]) => ({
    label,
    folders: all.map(({ folder }) => folder),
    files: all.reduce((sum, { files }) => sum + files, 0),
    isChosen: all.every(({ isChosen }) => isChosen),
    example: baseName(all[0].example),
    reading: readingOf(all[0].example, all[0]),
  }));
}

/** The ways in which these folders' names can be read, each with what it makes of an example. */
export async function nameReadings(call: Call, folders: string[]) {
  const naming = (await call.corpus()).namings.find(({ folder }) => folders.includes(folder));
  if (!naming) return [];
  const all = (['none', 'first', 'last'] as const).flatMap((author) =>
    [false, true].map((year) => {
      const pattern = { author, year };
      const label = labelOf(pattern);
      return { pattern, label, reading: readingOf(naming.example, pattern), isNow: label === labelOf(naming) };
    }),
  );
  const possible = all.filter(
    ({ pattern, reading, isNow }) => isNow || pattern.author === 'none' || reading.startsWith('Author'),
  );
  return Array.from(
    groupBy(possible, ({ reading }) => reading).values(),
    (alike) => alike.find(({ isNow }) => isNow) ?? alike[0],
  );
}

/** Without a pattern, Lectio judges these folders' names again. */
export const chooseNamePattern = (call: Call, folders: string[], pattern?: NamePattern): Promise<void> =>
  updateUserFile(call.workspace.roots[0], nameChoicesFile, (content) => ({
    ...content,
    folders: [
      ...content.folders.filter(({ folder }) => !folders.includes(folder)),
      ...(pattern ? folders.map((folder) => ({ folder, ...pattern })) : []),
    ].sort((a, b) => compareText(a.folder, b.folder)),
  }));
