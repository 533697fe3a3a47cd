import { rm } from 'node:fs/promises';
import { downloadFolder } from '../../base/download';
import type { Call } from '../../context/call';
import { NEEDED_FILES, OPTIONAL_FILES } from '../../language/collatinus/files';
import { LARGEST_LEXICON_FILE, openLexicon } from '../../models/latin-lexicon';

/** A line that is a comment, a constant, or an entry: `rex=rēx|dux|…`, `rex:king`, `modele:rosa`. */
const COLLATINUS_LINE = /^(?:!|\$\w+=|[^\s:|{<]+(?:\||:\S))/m;

/** Replaces `folder` with the lexicon at `address`, and only once all of it has arrived and can be read. */
export const downloadLexicon = (call: Call, address: string, folder: string): Promise<void> =>
  downloadFolder(folder, call.job, async (fetchFile, draft) => {
    const names = [...NEEDED_FILES, ...OPTIONAL_FILES];
    for (const [index, name] of names.entries()) {
      call.job.report('Downloading', index / names.length);
      await fetchFile({
        address: `${address.replace(/\/$/, '')}/${name}`,
        name,
        largest: LARGEST_LEXICON_FILE,
        opening: COLLATINUS_LINE,
        absent: index < NEEDED_FILES.length ? [] : [404],
      });
    }
    await openLexicon(call, draft);
    call.job.signal.throwIfAborted();
    await rm(folder, { recursive: true, force: true });
  });
