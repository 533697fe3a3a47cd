import { existsSync } from 'node:fs';
import { copyFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { downloadFolder } from '../../base/download';
import type { Job } from '../../base/job';
import { fileNameOf, pathOf, type Collection } from './collections';
import { creditOf, metadataOf } from './descriptions';

const LARGEST_TEXT = 10e6;

export interface Places {
  /** What stands before a repository's name in the address of one of its files. */
  address: string;
  /** Where the collection gets a folder of its own. */
  parent: string;
  /** Where whole texts wait for the rest, so that a download that was stopped goes on from there. */
  waiting: string;
}

/** Returns the new folder, which appears only once it has every text. */
export async function downloadCollection(collection: Collection, places: Places, job: Job): Promise<string> {
  const { name, texts } = collection;
  const folder = unusedPath(join(places.parent, name));
  const waiting = join(places.waiting, name);
  await downloadFolder(folder, job, async (_, draft) => {
    for (const [index, text] of texts.entries()) {
      job.report(`${text.author}, ${text.title}`, index / texts.length);
      const file = fileNameOf(text);
      const arrived = join(waiting, `${text.work}-${text.commit}`);
      const address = [places.address.replace(/\/$/, ''), text.repository, text.commit, pathOf(text)].join('/');
      if (!existsSync(arrived)) {
        await downloadFolder(arrived, job, async (fetchFile) => {
          await fetchFile({ address, name: file, largest: LARGEST_TEXT, opening: /<TEI\b/ });
        });
      }
      await copyFile(join(arrived, file), join(draft, file));
    }
    await writeFile(join(draft, 'metadata.csv'), metadataOf(collection));
    await writeFile(join(draft, 'README.md'), creditOf(collection));
  });
  await rm(waiting, { recursive: true, force: true });
  return folder;
}

function unusedPath(wanted: string): string {
  let path = wanted;
  for (let number = 2; existsSync(path); number++) path = `${wanted} ${number}`;
  return path;
}
