import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../base/user-error';
import { adviceOn, extensionOf, formatOf, holdsRows, isAboutTheFolder, isMetadataTable } from './formats';
import { LARGEST_FILE, tooLarge } from './limits';
import { describe, type Described } from './metadata/describe';
import { readFileNames, type FileName } from './metadata/file-names';
import { nameChoicesFile, type NameChoice } from './metadata/name-choices';
import { MetadataTables } from './metadata/tables';
import type { DocumentHeader, Problem, SourceFile } from './model';
import { storyInstructions } from './stories/instructions';
import { readUserFile, USER_FOLDER } from './user-file';
import { afterEdits, walk, type FoundFile, type Listing } from './walk';

/** What is in the corpus's folders, learnt without reading its texts. */
export interface Survey {
  listing: Listing;
  stories: Awaited<ReturnType<typeof storyInstructions>>;
  choices: Awaited<ReturnType<typeof nameChoices>>;
  files: SourceFile[];
  problems: Problem[];
  tables: MetadataTables;
  /** Gives each indexed document its final metadata. */
  describe(headers: DocumentHeader[]): Described;
}

let lastNames: { files: string; names: Map<string, FileName> } | undefined;

/** Editing the metadata renames nothing. */
function namesOf(list: string[], choices: NameChoice[]): Map<string, FileName> {
  const files = list.join('\0') + JSON.stringify(choices);
  if (lastNames?.files !== files) lastNames = { files, names: readFileNames(list, choices) };
  return lastNames.names;
}

async function nameChoices(root: string): Promise<{ folders: NameChoice[]; problems: Problem[] }> {
  try {
    return { folders: (await readUserFile(root, nameChoicesFile)).folders, problems: [] };
  } catch (error) {
    const file = `${USER_FOLDER}/${nameChoicesFile.name}`;
    return { folders: [], problems: [{ file, line: null, message: messageOf(error) }] };
  }
}

/**
 * `exclude` is the editor's setting `files.exclude`. What still holds of the `last` survey is not worked out again.
 * If nothing has changed since but the content of the files at the paths `edited`, only those are looked at.
 */
export async function surveyFolders(
  roots: string[],
  exclude?: unknown,
  last?: Survey,
  edited?: string[],
): Promise<Survey> {
  const listing = (last && edited && afterEdits(last.listing, edited)) ?? (await walk(roots, exclude));
  const files = last && textsIfAlike(last, listing);
  const own = files && [await storyInstructions(roots[0], files), await nameChoices(roots[0])];
  if (files && isDeepStrictEqual(own, [last.stories, last.choices])) return { ...last, listing, files };
  return surveyAfresh(roots[0], listing);
}

/** The texts with their new sizes and dates, if nothing else that a survey rests on has changed. */
function textsIfAlike(last: Survey, { files, problems }: Listing): SourceFile[] | undefined {
  const before = last.listing;
  if (files.length !== before.files.length || !isDeepStrictEqual(problems, before.problems)) return undefined;
  const changed = new Map<string, FoundFile>();
  for (let i = 0; i < files.length; i++) {
    const [now, then] = [files[i], before.files[i]];
    if (now.file !== then.file) return undefined;
    if (now.size === then.size && now.modified === then.modified) continue;
    if (isMetadataTable(now.file) || Math.max(now.size, then.size) > LARGEST_FILE) return undefined;
    changed.set(now.file, now);
  }
  return last.files.map((source) => (changed.has(source.file) ? { ...source, ...changed.get(source.file) } : source));
}

export async function surveyAfresh(root: string, found: Listing): Promise<Survey> {
  const candidates = found.files.filter(({ file }) => !isAboutTheFolder(file));
  const known = candidates.filter(({ file }) => formatOf(file));
  const readable = known.filter(({ size }) => size <= LARGEST_FILE);
  const texts = readable.filter(({ file }) => !isMetadataTable(file));

  const choices = await nameChoices(root);
  const names = namesOf(
    texts.map(({ file }) => file),
    choices.folders,
  );
  const saved = await storyInstructions(root, texts);
  const { stories } = saved;
  const tables = await MetadataTables.read(
    readable.filter(({ file }) => isMetadataTable(file)),
    names,
    new Map([...stories].flatMap(([file, { volumeId }]) => (volumeId ? [[volumeId, file]] : []))),
  );
  const files = texts.map(({ file, absolutePath, size, modified }) => {
    const instructions = tables.instructionsFor(file, holdsRows(file) || formatOf(file) === 'extractedFeatures');
    if (stories.has(file)) instructions.stories = stories.get(file);
    return { file, absolutePath, size, modified, instructions };
  });
  const problems = [
    ...found.problems,
    ...unknownFormats(candidates),
    ...known
      .filter(({ size }) => size > LARGEST_FILE)
      .map(({ file }) => ({ file, line: null, message: tooLarge('is').message })),
    ...tables.problems,
    ...saved.problems,
    ...choices.problems,
  ];
  return {
    listing: found,
    stories: saved,
    choices,
    files,
    problems,
    tables,
    describe: (headers) => describe(headers, tables, names, choices.folders),
  };
}

const MOST_NAMED = 20;

/** Names each file that is left out, or the first few where a kind is very common. */
function unknownFormats(files: FoundFile[]): Problem[] {
  const kinds = new Map<string, string[]>();
  for (const { file } of files.filter(({ file }) => !formatOf(file) && adviceOn(file))) {
    if (!kinds.get(extensionOf(file))?.push(file)) kinds.set(extensionOf(file), [file]);
  }
  return [...kinds].flatMap(([extension, all]) =>
    all.slice(0, MOST_NAMED).map((file) => ({
      file,
      line: null,
      message: `Lectio does not read .${extension} files${all.length > MOST_NAMED ? `, of which there are ${all.length}` : ''}. ${adviceOn(file)}`,
    })),
  );
}
