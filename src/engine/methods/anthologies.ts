import { readFile, stat } from 'node:fs/promises';
import { partsFromContents } from '../../anthologies/contents-table';
import { weightsIn } from '../../anthologies/model/weights';
import { isScan, propose } from '../../anthologies/volume';
import { readAuthors } from '../../corpus/authors';
import { readYear } from '../../corpus/dates';
import { decode } from '../../corpus/decode';
import { UserError } from '../../corpus/user-error';
import { savedVolumes, volumeNamed } from '../anthologies/open';
import { forgetRefit, refit } from '../anthologies/refit';
import { linkReprints, saveDivisions, type Division } from '../anthologies/save';
import { placeOf, printedElsewhere, viewOf } from '../anthologies/view';
import type { Call } from '../call';

const LARGEST_CONTENTS = 2 ** 20;

export const anthologiesMethods = {
  /** The files that are one work or have been split, HathiTrust volumes first. */
  async splittableFiles(call: Call, _: object) {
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
    return [...files.values()].sort((a, b) => Number(isScan(b.file)) - Number(isScan(a.file)));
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

  /** Saves the divisions of some volumes, and brings the index up to date with them. */
  async saveStories(call: Call, { divisions }: { divisions: Division[] }) {
    await saveDivisions(call, divisions);
    const accepted = divisions.filter(({ draft }) => !draft).map(({ file }) => file);
    await (accepted.length ? linkReprints(call, accepted) : call.workspace.update(call.job));
  },

  async storyLinks(call: Call, { file }: { file: string }) {
    const { parts = [] } = (await savedVolumes(call)).found.get(file) ?? {};
    const links = parts.map(({ page, line, sameStory }) => ({ start: page ?? line, sameStory }));
    return { links, alsoIn: await printedElsewhere(call, file) };
  },

  refitStories: (call: Call, _: object) => refit(call),

  forgetStoryRefit: (call: Call, _: object) => forgetRefit(call),
};
