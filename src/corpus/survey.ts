import { isDeepStrictEqual } from 'node:util';
import { digest } from '../base/digest';
import { groupBy } from '../base/group-by';
import { messageOf } from '../base/user-error';
import { adviceOn, extensionOf, formatOf, holdsRows, isAboutTheFolder, isMetadataTable } from './formats';
import { LARGEST_FILE, tooLarge } from './limits';
import { describe, type Described } from './metadata/describe';
import { readFileNames, type FileName } from './metadata/file-names';
import { nameChoicesFile, type NameChoice } from './metadata/name-choices';
import { LOCKED_TABLE, MetadataTables, readTableFile, type TableFile } from './metadata/tables';
import type { DocumentHeader, Problem, ReadingInstructions, SourceFile } from './model';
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
  /** Of all that the metadata rests on besides the texts themselves: their names, the tables and the scholar's choices. */
  digest: string;
  tables(): MetadataTables;
  /** Gives each indexed document its final metadata. */
  describe(headers: DocumentHeader[]): Described;
}

/** What a survey learns from names and tables, which takes a second at 50,000 files. */
export interface Findings {
  instructions: Map<string, ReadingInstructions>;
  problems: Problem[];
}

/** Gives findings that were kept under this digest, or works them out. */
export type Recall = (digest: string, files: number, workOut: () => Findings) => Findings | Promise<Findings>;

interface SurveyOptions {
  /** What still holds of it is not worked out again. */
  last?: Survey;
  /** If nothing has changed since `last` but the content of the files at these paths, only they are looked at. */
  edited?: string[];
  recall?: Recall;
}

function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

async function nameChoices(root: string): Promise<{ folders: NameChoice[]; problems: Problem[] }> {
  try {
    return { folders: (await readUserFile(root, nameChoicesFile)).folders, problems: [] };
  } catch (error) {
    const file = `${USER_FOLDER}/${nameChoicesFile.name}`;
    return { folders: [], problems: [{ file, line: null, message: messageOf(error) }] };
  }
}

/** `exclude` is the editor's setting `files.exclude`. */
export async function surveyFolders(
  roots: string[],
  exclude?: unknown,
  { last, edited, recall }: SurveyOptions = {},
): Promise<Survey> {
  const listing = (last && edited && afterEdits(last.listing, edited)) ?? (await walk(roots, exclude));
  const files = last && textsIfAlike(last, listing);
  const own = files && [await storyInstructions(roots[0], files), await nameChoices(roots[0])];
  if (files && isDeepStrictEqual(own, [last.stories, last.choices])) return { ...last, listing, files };
  return surveyAfresh(roots[0], listing, recall);
}

/** The texts with their new sizes and dates, if nothing else that a survey rests on has changed. */
function textsIfAlike(last: Survey, { files, problems }: Listing): SourceFile[] | undefined {
  const before = last.listing;
  if (files.length !== before.files.length || !isDeepStrictEqual(problems, before.problems)) return undefined;
  // A table that another program had locked may be free now, though it is unchanged.
  if (last.problems.some(({ message }) => message === LOCKED_TABLE)) return undefined;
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

export async function surveyAfresh(
  root: string,
  listing: Listing,
  recall: Recall = (_, __, workOut) => workOut(),
): Promise<Survey> {
  const kinds = groupBy(listing.files, kindOf);
  const [texts, tableFiles, unknown, large] = (['text', 'table', 'unknown', 'large'] as const).map(
    (kind) => kinds.get(kind) ?? [],
  );
  const choices = await nameChoices(root);
  const saved = await storyInstructions(root, texts);
  const { stories } = saved;
  const read: TableFile[] = [];
  for (const table of tableFiles) read.push(await readTableFile(table));
  const list = texts.map(({ file }) => file);
  const state = digest(JSON.stringify([list, read.map((table) => table.digest), choices.folders, [...stories]]));

  const names = lazily(() => readFileNames(list, choices.folders));
  const volumes = new Map([...stories].flatMap(([file, { volumeId }]) => (volumeId ? [[volumeId, file]] : [])));
  const tables = lazily(() => new MetadataTables(read, names(), volumes));
  const { instructions, problems } = await recall(state, list.length, () => ({
    instructions: new Map(
      list.flatMap((file) => {
        const own = tables().instructionsFor(file, holdsRows(file) || formatOf(file) === 'extractedFeatures');
        if (stories.has(file)) own.stories = stories.get(file);
        return Object.keys(own).length ? [[file, own]] : [];
      }),
    ),
    problems: tables().problems,
  }));
  return {
    listing,
    stories: saved,
    choices,
    files: texts.map(({ file, absolutePath, size, modified }) => ({
      file,
      absolutePath,
      size,
      modified,
      instructions: instructions.get(file) ?? NO_INSTRUCTIONS,
    })),
    problems: [
      ...listing.problems,
      ...unknownFormats(unknown),
      ...large.map(({ file }) => ({ file, line: null, message: tooLarge('is').message })),
      ...problems,
      ...saved.problems,
      ...choices.problems,
    ],
    digest: state,
    tables,
    describe(headers) {
      // Typed text has no row and no name, and need not wait for them.
      const isOutside = headers.length === 1 && !list.includes(headers[0].file);
      const none = new Map<string, FileName>();
      return isOutside
        ? describe(headers, new MetadataTables([], none), none, [])
        : describe(headers, tables(), names(), choices.folders);
    },
  };
}

const NO_INSTRUCTIONS: ReadingInstructions = Object.freeze({});

function kindOf({ file, size }: FoundFile) {
  if (isAboutTheFolder(file)) return undefined;
  if (!formatOf(file)) return 'unknown';
  return size > LARGEST_FILE ? 'large' : isMetadataTable(file) ? 'table' : 'text';
}

const MOST_NAMED = 20;

/** Names each file that is left out, or the first few where a kind is very common. */
function unknownFormats(files: FoundFile[]): Problem[] {
  const kinds = groupBy(files.map(({ file }) => file).filter(adviceOn), extensionOf);
  return [...kinds].flatMap(([extension, all]) =>
    all.slice(0, MOST_NAMED).map((file) => ({
      file,
      line: null,
      message: `Lectio does not read .${extension} files${all.length > MOST_NAMED ? `, of which there are ${all.length}` : ''}. ${adviceOn(file)}`,
    })),
  );
}
