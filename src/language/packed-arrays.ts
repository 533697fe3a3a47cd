import { readFileSync } from 'node:fs';
import { mediaFile } from '../base/media';

const TYPES = { Int8Array, Uint8Array, Uint16Array, Uint32Array, Float32Array };
const ALIGNMENT = 4;

type Packable = Int8Array | Uint8Array | Uint16Array | Uint32Array | Float32Array;
type Contents = [name: string, type: keyof typeof TYPES, length: number][];

const padded = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** The format of the files in `media/meaning`: a line of JSON that lists some arrays, then their bytes. */
export function packArrays<Arrays extends Record<keyof Arrays, Packable>>(arrays: Arrays): Buffer {
  const entries = Object.entries<Packable>(arrays);
  const contents = entries.map(([name, array]) => [name, array.constructor.name, array.length]);
  const parts = [Buffer.from(`${JSON.stringify(contents)}\n`), ...entries.map(([, array]) => array)];
  return Buffer.concat(
    parts.map(({ buffer, byteOffset, byteLength }) =>
      Buffer.concat([new Uint8Array(buffer, byteOffset, byteLength)], padded(byteLength)),
    ),
  );
}

function unpackArrays<Arrays>(file: Buffer): Arrays {
  const bytes = file.byteOffset % ALIGNMENT ? new Uint8Array(file) : file;
  const headerEnd = file.indexOf('\n') + 1;
  let offset = bytes.byteOffset + padded(headerEnd);
  const entries = (JSON.parse(file.toString('utf8', 0, headerEnd)) as Contents).map(([name, type, length]) => {
    const array = new TYPES[type](bytes.buffer as ArrayBuffer, offset, length);
    offset += padded(array.byteLength);
    return [name, array];
  });
  return Object.fromEntries(entries) as Arrays;
}

export const readShipped = <Arrays>(name: string): Arrays => unpackArrays(readFileSync(mediaFile('meaning', name)));
