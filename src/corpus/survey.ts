import { adviceOn, extensionOf, formatOf, holdsRows, isAboutTheFolder, isMetadataTable } from './formats';
import { LARGEST_FILE, tooLarge } from './limits';
import { describe } from './metadata/describe';
import { readFileNames, type FileName } from './metadata/file-names';
import { MetadataTables } from './metadata/tables';
import type { DocumentHeader, DocumentInfo, Problem, SourceFile } from './model';
import { storyInstructions } from './stories/instructions';
import { walk, type FoundFile } from './walk';

/** What is in the corpus's folders, learnt without reading its texts. */
export interface Survey {
  files: SourceFile[];
  problems: Problem[];
  tables: MetadataTables;
  /** Gives each indexed document its final metadata. The result is in the order of `headers`. */
  describe(headers: DocumentHeader[]): { documents: DocumentInfo[]; problems: Problem[] };
}

let lastNames: { files: string; names: Map<string, FileName> } | undefined;

/** Most surveys follow a save, which renames nothing. */
function namesOf(list: string[]): Map<string, FileName> {
  const files = list.join('\0');
  if (lastNames?.files !== files) lastNames = { files, names: readFileNames(list) };
  return lastNames.names;
}

/** `exclude` is the editor's setting `files.exclude`. */
export async function surveyFolders(roots: string[], exclude?: unknown): Promise<Survey> {
  const found = await walk(roots, exclude);
  const candidates = found.files.filter(({ file }) => !isAboutTheFolder(file));
  const known = candidates.filter(({ file }) => formatOf(file));
  const readable = known.filter(({ size }) => size <= LARGEST_FILE);
  const texts = readable.filter(({ file }) => !isMetadataTable(file));

  const names = namesOf(texts.map(({ file }) => file));
  const { stories, problems: storyProblems } = await storyInstructions(roots[0], texts);
  const tables = await MetadataTables.read(
    readable.filter(({ file }) => isMetadataTable(file)),
    names,
    new Map([...stories].flatMap(([file, { volumeId }]) => (volumeId ? [[volumeId, file]] : []))),
  );
  const files = texts.map((text) => {
    const { file } = text;
    const instructions = tables.instructionsFor(file, holdsRows(file) || formatOf(file) === 'extractedFeatures');
    return {
      ...text,
      instructions: stories.has(file) ? { ...instructions, stories: stories.get(file) } : instructions,
    };
  });
  const problems = [
    ...found.problems,
    ...unknownFormats(candidates),
    ...known
      .filter(({ size }) => size > LARGEST_FILE)
      .map(({ file }) => ({ file, line: null, message: tooLarge('is').message })),
    ...tables.problems,
    ...storyProblems,
  ];
  return { files, problems, tables, describe: (headers) => describe(headers, tables, names) };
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
