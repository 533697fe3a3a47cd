import { groupBy } from '../../base/group-by';
import { yearOf } from '../../corpus/dates';
import { folderOfFile, nameChoicesFile } from '../../corpus/metadata/name-choices';
import { pathFromTable, saveCells, type CellChange } from '../../corpus/metadata/save-cells';
import { cellIn, type MetadataRow } from '../../corpus/metadata/tables';
import type { DocumentHeader, DocumentInfo } from '../../corpus/model';
import { storiesFile } from '../../corpus/stories/saved';
import { surveyAfresh, type Survey } from '../../corpus/survey';
import { readUserFile, updateUserFile, USER_FOLDER } from '../../corpus/user-file';
import type { NewNames } from './filter';

type Renames = Map<string, string>;

/** One document as it was described under its old name, and as it is under its new one. */
interface Moved {
  header: DocumentHeader;
  before: DocumentInfo;
  after: DocumentInfo;
  /** The rows that described it and now describe nothing. */
  orphans: MetadataRow[];
  /** The scholar has already written a row for the new name, which then stands. */
  isDescribed: boolean;
}

/** The folders that are gone, and all of whose texts are in one that is new. */
function renamedFolders(renames: Renames, { files }: Survey): Renames {
  const renamed = new Set(renames.values());
  const foldersOf = (all: Survey['files']) => new Set(all.map(({ file }) => folderOfFile(file)));
  const [present, old] = [foldersOf(files), foldersOf(files.filter(({ file }) => !renamed.has(file)))];
  return new Map(
    [...groupBy(renames, ([from]) => folderOfFile(from))].flatMap(([folder, moves]) => {
      const [target, other] = new Set(moves.map(([, to]) => folderOfFile(to)));
      return other || present.has(folder) || old.has(target) ? [] : [[folder, target]];
    }),
  );
}

/** What its old name said and its new one does not. A name that gives an author or a year anew corrects the old. */
function lostWithName({ before, after, orphans }: Moved): Record<string, string> {
  const isLost = (column: string) => !orphans.some((row) => cellIn(row, column));
  const losesAuthor = before.authors.length > 0 && !after.authors.length;
  const losesYear = yearOf(before) !== null && yearOf(after) === null;
  return {
    ...(losesAuthor && isLost('author') && { author: before.authors.join('; ') }),
    ...(losesAuthor && isLost('title') && before.title !== after.title && { title: before.title }),
    ...(losesYear && isLost('year') && { year: String(yearOf(before)) }),
  };
}

function changesFor(moved: Moved, root: string, now: Survey): CellChange[] {
  const { header, before, orphans } = moved;
  const renamed = orphans.map((row): CellChange => {
    const { id } = row.metadata;
    const isNamedById = id === before.file || id?.startsWith(`${before.file}#`);
    const file = (row.isOfWhole && now.tables().wholeOf(header.file)) || header.file;
    const cells = {
      ...(row.file && { file: pathFromTable(root, row.table, file) }),
      ...(isNamedById && { id: header.file + id!.slice(before.file.length) }),
    };
    return { header, row, cells };
  });
  const lost = header.key ? {} : lostWithName(moved);
  if (renamed.length) Object.assign(renamed[0].cells, lost);
  return (renamed.length ? renamed : [{ header, cells: lost }]).filter(({ cells }) => Object.keys(cells).length);
}

async function movedDocuments(root: string, renames: Renames, now: Survey, headers: DocumentHeader[]) {
  const oldNames = new Map(Array.from(renames, ([from, to]) => [to, from]));
  const asBefore = <Named extends { file: string }>(named: Named) =>
    oldNames.has(named.file) ? { ...named, file: oldNames.get(named.file)! } : named;
  const then = await surveyAfresh(root, { ...now.listing, files: now.listing.files.map(asBefore) });
  const oldHeaders = headers.map(asBefore);
  const rowsOf = (survey: Survey, header: DocumentHeader) => [
    ...survey.tables().ownRows(header, header.metadata.id),
    ...survey.tables().rowsOfFile(header.file),
  ];
  const placeOf = ({ table, line }: MetadataRow) => `${line} ${table}`;
  const placesOf = (survey: Survey, header: DocumentHeader) => rowsOf(survey, header).map(placeOf);
  // A row that a file has only come upon, by taking another's name, is not in use.
  const inUse = new Set(
    headers.flatMap((header, at) => {
      const places = placesOf(now, header);
      return header === oldHeaders[at]
        ? places
        : placesOf(then, oldHeaders[at]).filter((each) => places.includes(each));
    }),
  );
  const [before, after] = [then.describe(oldHeaders).documents, now.describe(headers).documents];
  const moved = headers.flatMap((header, at): Moved[] => {
    if (header === oldHeaders[at]) return [];
    const isDescribed =
      !renames.has(header.file) &&
      now
        .tables()
        .ownRows(header, header.metadata.id)
        .some(({ file }) => file);
    const orphans = [...new Set(rowsOf(then, oldHeaders[at]))].filter((row) => !inUse.has(placeOf(row)));
    return [{ header, before: before[at], after: after[at], orphans, isDescribed }];
  });
  return { moved, ids: new Set(after.flatMap(({ id, work, file }) => (oldNames.has(file) ? [] : [id, work]))) };
}

/**
 * What a filter must now say, and how to carry the scholar's metadata and choices over to the new names.
 * `save` returns the files that it changed. After a failure, all can be done again.
 */
export async function planRenames(roots: string[], renames: Renames, survey: Survey, headers: DocumentHeader[]) {
  const [root] = roots;
  const folders = renamedFolders(renames, survey);
  const { moved, ids } = await movedDocuments(root, renames, survey, headers);
  const idPairs = moved.flatMap(({ before, after }) => [
    [before.id, after.id],
    [before.work, after.work],
    // A work keeps its id while one of its parts keeps its name.
    ...(ids.has(before.work) ? [[before.work, before.work]] : []),
  ]);
  const byOld = (pairs: Iterable<string[]>) =>
    new Map(
      Array.from(
        groupBy(pairs, ([from]) => from),
        ([from, all]) => [from, all.map(([, to]) => to)],
      ),
    );
  const newNames: NewNames = { id: byOld(idPairs), file: byOld(renames), folder: byOld(folders) };

  async function save(): Promise<string[]> {
    const changed: string[] = [];
    if (survey.choices.folders.some(({ folder }) => folders.has(folder))) {
      await updateUserFile(root, nameChoicesFile, (content) => ({
        ...content,
        folders: content.folders.map((choice) => ({ ...choice, folder: folders.get(choice.folder) ?? choice.folder })),
      }));
      changed.push(`${USER_FOLDER}/${nameChoicesFile.name}`);
    }
    const changes = moved.flatMap((each) => (each.isDescribed ? [] : changesFor(each, root, survey)));
    return [...(await saveCells(roots, survey.tables(), changes)), ...changed];
  }
  return { newNames, save };
}

/** Returns the file of stories if it was changed. */
export async function renameVolumes(root: string, renames: Renames): Promise<string[]> {
  // One that is damaged is already among the problems.
  const { volumes } = await readUserFile(root, storiesFile).catch(() => storiesFile.empty);
  const taken = new Set(volumes.map(({ file }) => file).filter((file) => !renames.has(file)));
  const nameNow = (file: string) => (renames.has(file) && !taken.has(renames.get(file)!) ? renames.get(file)! : file);
  if (volumes.every(({ file }) => nameNow(file) === file)) return [];
  await updateUserFile(root, storiesFile, (content) => ({
    ...content,
    volumes: content.volumes.map((volume) => ({ ...volume, file: nameNow(volume.file) })),
  }));
  return [`${USER_FOLDER}/${storiesFile.name}`];
}
