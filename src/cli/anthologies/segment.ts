import { relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { SHIPPED_WEIGHTS, weightsIn, type Weights } from '../../anthologies/model/weights';
import { openVolume, propose } from '../../anthologies/volume';
import { messageOf } from '../../corpus/user-error';
import type { Division } from '../../engine/anthologies/save';
import { asJson, print, warn } from '../output';
import { openEngine, type Ask, type CommonOptions } from '../session';

interface Options extends CommonOptions {
  folder?: string;
  accept?: boolean;
}

/** One file that cannot be read does not stop the others, but the command then fails. */
export async function segment(files: string[], options: Options, command: Command): Promise<void> {
  if (options.accept && !options.folder) command.error('--accept needs --folder, the folder of texts.');
  const ask = options.folder === undefined ? undefined : openEngine(options.folder, options);
  const weights = options.folder ? (await weightsIn(options.folder)).weights : SHIPPED_WEIGHTS;
  const results: Awaited<ReturnType<typeof storiesIn>>[] = [];
  for (const file of files) {
    try {
      const result = await storiesIn(file, weights);
      results.push(result);
      if (options.json) console.log(asJson(result));
    } catch (error) {
      warn(`${file}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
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

async function storiesIn(file: string, weights: Weights) {
  const volume = await openVolume({ file, absolutePath: resolve(file), size: 0, modified: 0, instructions: {} });
  const { parts, chapters } = propose(volume, weights);
  if (chapters.length) warn(`${file}: its divisions seem to be the chapters of one work, so it is left whole.`);
  const stories = parts
    .filter(({ setAside }) => !setAside)
    .map(({ start, end, title, confidence }) => ({
      startSeq: volume.scan ? start : null,
      endSeq: volume.scan ? end : null,
      startLine: volume.scan ? null : start,
      endLine: volume.scan ? null : end,
      title: title || null,
      confidence: Number(confidence.toFixed(3)),
    }));
  return { file, stories };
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
