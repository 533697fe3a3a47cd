import { decode } from '@openpgp/seek-bzip';
import { UserError } from '../../base/user-error';
import { withRoom } from '../../numeric/arrays';

/** Word counts shrink to about a tenth. The floor is for small volumes of blank pages, which shrink far more. */
const MOST_EXPANSION = 50;
const ALWAYS_ALLOWED = 2 ** 22;

export const isBzip2 = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 3)) === 'BZh';

export function bunzip2(packed: Uint8Array, mostBytes: number): Uint8Array {
  const limit = Math.min(mostBytes, Math.max(ALWAYS_ALLOWED, MOST_EXPANSION * packed.length));
  let bytes = new Uint8Array(Math.min(limit, 10 * packed.length));
  let length = 0;
  const writeByte = (byte: number) => {
    if (length === limit)
      throw new UserError(`This file unpacks to over ${Math.floor(limit / 2 ** 20)} MB, too much for its kind.`);
    if (length === bytes.length) bytes = withRoom(bytes, length + 1);
    bytes[length++] = byte;
  };
  decode(packed, { writeByte }, true);
  return bytes.subarray(0, length);
}
