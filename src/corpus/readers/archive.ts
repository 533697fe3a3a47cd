import { unzipSync } from 'fflate';
import { decode } from '../decode';
import { LARGEST_FILE, tooLarge } from '../limits';
import { UserError } from '../user-error';

/** The text of each entry of a zip archive by its name. Pictures, sound and fonts are never unpacked. */
export function openArchive(bytes: Uint8Array, kind: string): (name: string) => string | undefined {
  const isWanted = (name: string) =>
    !/\.(jpe?g|png|gif|svg|webp|tiff?|[ew]mf|mp[34]|m4a|[ot]tf|woff2?|bin)$/i.test(name);
  let entries;
  try {
    // An entry is never unpacked beyond the size that it declares, so the sizes can be judged before any work is done.
    let total = 0;
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (isWanted(name) && (total += originalSize) > LARGEST_FILE) throw tooLarge('unpacks to');
        return false;
      },
    });
    entries = new Map(Object.entries(unzipSync(bytes, { filter: ({ name }) => isWanted(name) })));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`This file is not a whole ${kind}: it is damaged, locked by a password, or of another kind.`);
  }
  return (name) => {
    const entry = entries.get(name);
    return entry && decode(entry).text;
  };
}
