import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import type { NumberArray } from '../numeric/arrays';

/** Where an array lies in a container: its offset in bytes and its length in elements. */
export type Extent = [offset: number, length: number];

interface ArrayType<T> {
  new (length: number): T;
  BYTES_PER_ELEMENT: number;
}

const bytesOf = (array: NumberArray) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

const TRAILER_BYTES = 8;

/** Typed arrays end to end, a JSON header that says where they are, and that header's offset. */
export class ContainerWriter {
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  add(array: NumberArray): Extent {
    const extent: Extent = [this.size, array.length];
    this.chunks.push(bytesOf(array));
    this.size += array.byteLength;
    return extent;
  }

  finish(header: object): Buffer {
    return Buffer.concat([...this.chunks, Buffer.from(JSON.stringify(header)), bytesOf(Float64Array.of(this.size))]);
  }
}

const recentArrays = new LRUCache<Extent, NumberArray>({
  maxSize: 256 * 2 ** 20,
  sizeCalculation: (array) => array.byteLength + 256,
});
// A file stays open while anything can still read it, so another process may replace it meanwhile.
const openFiles = new FinalizationRegistry(closeSync);

export class Container<Header> {
  readonly header: Header;

  /** Throws if the container is cut short or its header is damaged. */
  private constructor(
    size: number,
    private readonly fill: (target: Uint8Array, position: number) => number,
  ) {
    const [headerStart] = this.read(Float64Array, [size - TRAILER_BYTES, 1]);
    const length = size - TRAILER_BYTES - headerStart;
    if (!(Number.isInteger(headerStart) && headerStart >= 0 && length > 0)) throw new Error('The index is damaged.');
    this.header = JSON.parse(new TextDecoder().decode(this.read(Uint8Array, [headerStart, length]))) as Header;
  }

  static open<Header>(path: string): Container<Header> {
    const file = openSync(path, 'r');
    const fill = (target: Uint8Array, position: number) => readSync(file, target, 0, target.length, position);
    openFiles.register(fill, file);
    return new Container(fstatSync(file).size, fill);
  }

  static inMemory<Header>(bytes: Buffer): Container<Header> {
    return new Container(bytes.length, (target, position) => bytes.copy(target, 0, position));
  }

  /** A fresh copy of elements `start` to `end` of an array. */
  read<T extends NumberArray>(type: ArrayType<T>, [offset, length]: Extent, start = 0, end = length): T {
    const array = new type(end - start);
    if (this.fill(bytesOf(array), offset + start * type.BYTES_PER_ELEMENT) < array.byteLength) {
      throw new Error('The index is damaged.');
    }
    return array;
  }

  /** A whole array, kept in memory while it is in use. Do not write to it. */
  cached<T extends NumberArray>(type: ArrayType<T>, extent: Extent, prepare?: (array: T) => void): T {
    let array = recentArrays.get(extent) as T | undefined;
    if (!array) {
      array = this.read(type, extent);
      prepare?.(array);
      recentArrays.set(extent, array);
    }
    return array;
  }
}
