import { readFile, stat } from 'node:fs/promises';
import { firstMatches } from '../../base/matching';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { readAuthors } from '../../corpus/authors';
import { readYear } from '../../corpus/dates';
import { decode } from '../../corpus/decode';
import { sha1Of } from '../../corpus/stories/instructions';
import { partsFromContents } from './contents-table';
import { withCreditsFromTables } from './credits';
import { weightsIn } from './model/weights';
import { nameNow, savedVolumes, volumeNamed } from './open';
import { forgetRefit, refit } from './refit';
import { acceptStories, saveDivisions, type Division } from './save';
import { placeOf, printedElsewhere, viewOf } from './view';
import { isScan, propose } from './volume';

export type { EditedPart } from './corrections';
export { crossValidate, weightsFrom } from './evaluation/cross-validate';
export { readLabelledVolumes } from './evaluation/labels';
export { SHIPPED_WEIGHTS, weightsIn, type Weights } from './model/weights';
export type { Part, Step } from './proposal';
export type { Division } from './save';
export { storiesIn } from './stories-in';
export type { AnthologyView, PlaceView } from './view';

const LARGEST_CONTENTS = 2 ** 20;

export const anthologiesMethods = {
  /** The files that are one work or have been split, the one being `read` first, and then HathiTrust volumes. */
  async splittableFiles(call: Call, { typed, read }: { typed: string; read?: string }) {
    const { found } = await savedVolumes(call);
    const files = new Map<string, { file: string; title: string; stories: number }>();
    for (const { info } of (await call.corpus()).documents) {
      const { file, key, title, columns } = info;
      if (key ? !found.has(file) : !info.ordered && !isScan(file)) continue;
      files.set(file, {
        file,
        title: key ? columns.collection : title,
        stories: key ? (files.get(file)?.stories ?? 0) + 1 : 0,
      });
    }
    const ranked = [...files.values()].map((each) => ({
      each,
      rank: each.file === read ? 2 : Number(isScan(each.file)),
    }));
    const all = ranked.sort((a, b) => b.rank - a.rank).map(({ each }) => each);
    return firstMatches(all, typed, ({ file, title }) => `${title} ${file}`);
  },

  anthology: (call: Call, { file }: { file: string }) => viewOf(call, file),

  anthologyPlace: (call: Call, { file, at }: { file: string; at: number }) => placeOf(call, file, at),

  /** Reads a story's authors and year as a metadata table's would be. */
  readCredit: (_: Call, { authors, year }: { authors: string; year: string }) => ({
    authors: readAuthors(authors).authors,
    ...readYear(year),
  }),

  /** Reads any path, so it is for a file that the scholar has chosen and not for a panel to ask. */
  async contentsText(_: Call, { path }: { path: string }) {
    if ((await stat(path)).size > LARGEST_CONTENTS)
      throw new UserError('This file is over 1 MB, too long for a table of contents.');
    return decode(await readFile(path)).text;
  },

  async partsFromContents(call: Call, { file, text }: { file: string; text: string }) {
    const volume = await volumeNamed(call, file);
    const { weights } = await weightsIn(call.workspace.roots[0]);
    return partsFromContents(volume, text, propose(volume, weights).parts);
  },

  saveStories: (call: Call, { divisions }: { divisions: Division[] }) => saveDivisions(call, divisions),

  acceptStories: (call: Call, { files }: { files: string[] }) => acceptStories(call, files),

  /** What is saved of a volume's stories now, without proposing any. */
  async savedStories(call: Call, named: { file: string }) {
    const file = await nameNow(call, named.file);
    const saved = await withCreditsFromTables(call, file, (await savedVolumes(call)).found.get(file)?.parts ?? []);
    return {
      sha1: sha1Of((await volumeNamed(call, file)).bytes),
      parts: saved.map(({ page, line, title, authors, year, sameStory }) => ({
        start: page ?? line,
        title,
        authors,
        year,
        sameStory,
      })),
      alsoIn: await printedElsewhere(call, file),
    };
  },

  refitStories: (call: Call, _: object) => refit(call),

  forgetStoryRefit: (call: Call, _: object) => forgetRefit(call),
};
