import { isDeepStrictEqual } from 'node:util';
import { adviceOn, extensionOf, formatOf, holdsRows, isAboutTheFolder, isMetadataTable } from './formats';
import { LARGEST_FILE, tooLarge } from './limits';
import { describe } from './metadata/describe';
import { readFileNames, type FileName } from './metadata/file-names';
import { MetadataTables } from './metadata/tables';
import type { DocumentHeader, DocumentInfo, Problem, SourceFile } from './model';
import { storyInstructions } from './stories/instructions';
import { afterEdits, walk, type FoundFile, type Listing } from './walk';

/** What is in the corpus's folders, learnt without reading its texts. */
export interface Survey {
  listing: Listing;
  stories: Awaited<ReturnType<typeof storyInstructions>>;
  files: SourceFile[];
  problems: Problem[];
  tables: MetadataTables;
  /** Gives each indexed document its final metadata. The result is in the order of `headers`. */
  describe(headers: DocumentHeader[]): { documents: DocumentInfo[]; problems: Problem[] };
}

let lastNames: { files: string; names: Map<string, FileName> } | undefined;

/** Editing the metadata renames nothing. */
function namesOf(list: string[]): Map<string, FileName> {
  const files = list.join('\0');
  if (lastNames?.files !== files) lastNames = { files, names: readFileNames(list) };
  return lastNames.names;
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
  if (files && isDeepStrictEqual(await storyInstructions(roots[0], files), last.stories))
    return { ...last, listing, files };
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

async function surveyAfresh(root: string, found: Listing): Promise<Survey> {
  const candidates = found.files.filter(({ file }) => !isAboutTheFolder(file));
  const known = candidates.filter(({ file }) => formatOf(file));
  const readable = known.filter(({ size }) => size <= LARGEST_FILE);
  const texts = readable.filter(({ file }) => !isMetadataTable(file));

  const names = namesOf(texts.map(({ file }) => file));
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
  ];
  return {
    listing: found,
    stories: saved,
    files,
    problems,
    tables,
    describe: (headers) => describe(headers, tables, names),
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
