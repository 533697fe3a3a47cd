import { rm } from 'node:fs/promises';
import { downloadFolder } from '../../base/download';
import type { Job } from '../../base/job';
import { NEEDED_FILES, OPTIONAL_FILES } from '../../language/collatinus/files';
import { LARGEST_LEXICON_FILE } from '../../models/latin-lexicon';

/** A line that is a comment, a constant, or an entry: `rex=rēx|dux|…`, `rex:king`, `modele:rosa`. */
const COLLATINUS_LINE = /^(?:!|\$\w+=|[^\s:|{<]+(?:\||:\S))/m;

/** Replaces `folder` with the lexicon at `address`, and only once all of it has arrived and has passed `check`. */
export const downloadLexicon = (
  address: string,
  folder: string,
  job: Job,
  check: (folder: string) => Promise<unknown>,
): Promise<void> =>
  downloadFolder(folder, job, async (fetchFile, draft) => {
    const names = [...NEEDED_FILES, ...OPTIONAL_FILES];
    for (const [index, name] of names.entries()) {
      job.report('Downloading', index / names.length);
      await fetchFile({
        address: `${address.replace(/\/$/, '')}/${name}`,
        name,
        largest: LARGEST_LEXICON_FILE,
        opening: COLLATINUS_LINE,
        absent: index < NEEDED_FILES.length ? [] : [404],
      });
    }
    await check(draft);
    job.signal.throwIfAborted();
    await rm(folder, { recursive: true, force: true });
  });
