import { availableParallelism } from 'node:os';
import { relative, sep } from 'node:path';
import type { Command } from 'commander';
import { Job, shareOut } from '../../base/job';
import { threadsOf } from '../../base/threads';
import { messageOf } from '../../base/user-error';
import { SHIPPED_WEIGHTS, storiesIn, weightsIn, type Division, type Weights } from '../../features/anthologies/api';
import { asJson, print, warn } from '../output';
import { openEngine, type Ask, type CommonOptions } from '../session';

interface Options extends CommonOptions {
  folder?: string;
  accept?: boolean;
}

type Api = { storiesIn: typeof storiesIn };
type Found = Awaited<ReturnType<typeof storiesIn>>;

/** A thread takes as long to start as a volume or two take to split. */
const FILES_A_THREAD = 2;

/** One file that cannot be read does not stop the others, but the command then fails. */
export async function segment(files: string[], options: Options, command: Command): Promise<void> {
  if (options.accept && !options.folder) command.error('--accept needs --folder, the folder of texts.');
  const ask = options.folder === undefined ? undefined : openEngine(options.folder, options);
  const weights = options.folder ? (await weightsIn(options.folder)).weights : SHIPPED_WEIGHTS;
  const results: { file: string; stories: Found['stories'] }[] = [];
  await inOrder(files, weights, (file, found) => {
    if (typeof found === 'string') {
      warn(`${file}: ${found}`);
      process.exitCode = 1;
      return;
    }
    if (found.hasChapters) warn(`${file}: its divisions seem to be the chapters of one work, so it is left whole.`);
    results.push({ file, stories: found.stories });
    if (options.json) console.log(asJson(results.at(-1)));
  });
  const table = () => ({
    columns: ['file', 'unit', 'start', 'end', 'title', 'confidence'],
    rows: results.flatMap(({ file, stories }) =>
      stories.map((story) => [
        file,
        story.startSeq === null ? 'line' : 'seq',
        story.startSeq ?? story.startLine,
        story.endSeq ?? story.endLine,
        story.title,
        story.confidence,
      ]),
    ),
  });
  if (!options.json && results.length) print(options, { json: results, table });
  if (ask && options.accept)
    await accept(
      ask,
      options.folder!,
      results.map(({ file }) => file),
    );
}

/** Shares the files out among the cores, and gives each one's stories, or why it has none, as soon as its turn has come. */
async function inOrder(files: string[], weights: Weights, give: (file: string, found: Found | string) => void) {
  const done: (Found | string)[] = [];
  let given = 0;
  const work = (threads: Api[]) =>
    shareOut(threads, files, async (thread, file, index) => {
      done[index] = await thread.storiesIn(file, weights).catch(messageOf);
      for (; given in done; given++) give(files[given], done[given]);
    });
  const count = Math.min(Math.floor(files.length / FILES_A_THREAD), availableParallelism());
  // This thread only hands out the files: while it split one itself, the others would wait for their next.
  await (count < 2 ? work([{ storiesIn }]) : threadsOf<Api>(__dirname, 'stories')(count, new Job(), work));
}

/** A volume with one story keeps its own author and year, and one with saved stories keeps those. */
async function accept(ask: Ask, folder: string, paths: string[]): Promise<void> {
  const divisions: Division[] = [];
  for (const path of paths) {
    const { file, sha1, revision, state, parts } = await ask('anthology', {
      file: relative(folder, path).split(sep).join('/'),
    });
    if (state === 'proposed' && parts.filter(({ setAside }) => !setAside).length > 1)
      divisions.push({ file, sha1, revision, parts, unreviewed: true });
  }
  await ask('saveStories', { divisions });
  await ask('acceptStories', { files: divisions.map(({ file }) => file) });
  warn(
    `Accepted the stories of ${divisions.length} of ${paths.length} files. They have no author or year until you give them one.`,
  );
}
