import { buffer } from 'node:stream/consumers';
import { fromBufferPromise, type Entry } from 'yauzl';
import { UserError } from '../../base/user-error';
import { decode } from '../decode';
import { LARGEST_FILE, tooLarge } from '../limits';

const NOT_TEXT = /\.(jpe?g|png|gif|svg|webp|tiff?|[ew]mf|mp[34]|m4a|[ot]tf|woff2?|bin)$/i;

/** Some web servers add a line end or a page to what they send, which the zip reader would take for damage. */
function withoutTrailer(bytes: Buffer): Buffer {
  const last = bytes.lastIndexOf('PK\x05\x06');
  return bytes.subarray(0, last + 22 + bytes.readUInt16LE(last + 20));
}

async function unpack(bytes: Uint8Array): Promise<Map<string, Buffer>> {
  const whole = withoutTrailer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  // Names are UTF-8 in both formats, whether or not the archive says so, and are never used as paths.
  const zip = await fromBufferPromise(whole, { decodeStrings: false });
  const wanted = new Map<string, Entry>();
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString();
    if (NOT_TEXT.test(name)) continue;
    // The reader fails as soon as an entry outgrows the size that it declares.
    if ((total += entry.uncompressedSize) > LARGEST_FILE) throw tooLarge('unpacks to');
    wanted.set(name, entry);
  }
  const entries = new Map<string, Buffer>();
  for (const [name, entry] of wanted) entries.set(name, await buffer(await zip.openReadStreamPromise(entry)));
  return entries;
}

/** The text of each entry of a zip archive by its name. Pictures, sound and fonts are never unpacked. */
export async function openArchive(bytes: Uint8Array, kind: string): Promise<(name: string) => string | undefined> {
  const entries = await unpack(bytes).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    throw new UserError(`This file is not a whole ${kind}: it is damaged, locked by a password, or of another kind.`);
  });
  return (name) => {
    const entry = entries.get(name);
    return entry && decode(entry).text;
  };
}
