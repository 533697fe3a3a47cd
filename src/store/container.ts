import { LRUCache } from 'lru-cache';
import type { NumberArray } from '../numeric/arrays';
import type { CheckedFile } from './checked-file';

/** Where an array lies in a container: its offset in bytes, its length, and its elements' size if that was reduced. */
export type Extent = [offset: number, length: number, width?: 1 | 2];

export interface ArrayType<T> {
  new (length: number): T;
  BYTES_PER_ELEMENT: number;
}

const bytesOf = (array: NumberArray) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

const TRAILER_BYTES = 8;
const NARROW = { 1: Uint8Array, 2: Uint16Array };
const MOST_ROOM_KEPT = 64 * 2 ** 20;

/** Kept from one container to the next, since fresh memory is slow to touch. */
let room: Buffer = Buffer.allocUnsafeSlow(0);

/** Typed arrays end to end, a JSON header that says where they are, and that header's offset. Write one at a time. */
export class ContainerWriter {
  private size = 0;

  /** Where no element exceeds `greatest`, each takes as few bytes as that needs. */
  add(array: Uint8Array | Uint16Array | Uint32Array, greatest = Infinity): Extent {
    const width = greatest < 2 ** 8 ? 1 : greatest < 2 ** 16 ? 2 : undefined;
    if (!width) {
      const offset = this.reserve(array.byteLength);
      room.set(bytesOf(array), offset);
      return [offset, array.length];
    }
    const offset = this.reserve(width * array.length);
    new NARROW[width](room.buffer as ArrayBuffer, offset, array.length).set(array);
    return [offset, array.length, width];
  }

  /** The result holds until the next container is begun. */
  finish(header: object): Buffer {
    const json = Buffer.from(JSON.stringify(header));
    const offset = this.reserve(json.length + TRAILER_BYTES);
    room.writeDoubleLE(offset, offset + json.copy(room, offset));
    const whole = room.subarray(0, this.size);
    if (room.length > MOST_ROOM_KEPT) room = Buffer.allocUnsafeSlow(0);
    return whole;
  }

  private reserve(bytes: number): number {
    const offset = this.size + (this.size % 2);
    if (offset + bytes > room.length) {
      const grown = Buffer.allocUnsafeSlow(Math.ceil(1.5 * (offset + bytes)));
      room.copy(grown, 0, 0, this.size);
      room = grown;
    }
    room.fill(0, this.size, offset);
    this.size = offset + bytes;
    return offset;
  }
}

const cacheOf = (megabytes: number) =>
  new LRUCache<Extent, NumberArray>({
    maxSize: megabytes * 2 ** 20,
    sizeCalculation: (array) => array.byteLength + 256,
  });
const recentArrays = cacheOf(256);
/** What every search reads of every shard, which a pass over the texts must not push out. Enough for 450 million words. */
const searchArrays = cacheOf(1024);

export const cacheHasRoom = (): boolean => recentArrays.calculatedSize < 0.75 * recentArrays.maxSize;

type Source = Pick<CheckedFile, 'digest' | 'size' | 'fill' | 'isSound'>;

export class Container<Header> {
  readonly header: Header;

  constructor(private readonly source: Source) {
    const end = source.size - TRAILER_BYTES;
    const [start] = this.read(Float64Array, [end, 1]);
    this.header = JSON.parse(Buffer.from(this.read(Uint8Array, [start, end - start]).buffer).toString()) as Header;
  }

  static inMemory<Header>(written: Buffer): Container<Header> {
    const bytes = Buffer.from(written);
    return new Container({
      digest: '',
      size: bytes.length,
      isSound: true,
      fill: (target, at) => void bytes.copy(target, 0, at),
    });
  }

  get digest(): string {
    return this.source.digest;
  }

  /** False once a read has failed. */
  get isSound(): boolean {
    return this.source.isSound;
  }

  /** A fresh copy of elements `start` to `end` of an array. Throws DamagedIndex rather than give wrong ones. */
  read<T extends NumberArray>(type: ArrayType<T>, [offset, length, width]: Extent, start = 0, end = length): T {
    const array = new type(end - start);
    const stored = width && width !== type.BYTES_PER_ELEMENT ? new NARROW[width](end - start) : array;
    this.source.fill(bytesOf(stored), offset + start * stored.BYTES_PER_ELEMENT);
    if (stored !== array) array.set(stored);
    return array;
  }

  /** A whole array, kept in memory while it is in use. Do not write to it. */
  cached<T extends NumberArray>(type: ArrayType<T>, extent: Extent, prepare?: (array: T) => void): T {
    return this.through(recentArrays, type, extent, prepare);
  }

  /** The same, for an array that every search reads. */
  cachedForSearch<T extends NumberArray>(type: ArrayType<T>, extent: Extent): T {
    return this.through(searchArrays, type, extent);
  }

  isCached(extent: Extent): boolean {
    return recentArrays.has(extent);
  }

  private through<T extends NumberArray>(
    cache: typeof recentArrays,
    type: ArrayType<T>,
    extent: Extent,
    prepare?: (array: T) => void,
  ): T {
    let array = cache.get(extent) as T | undefined;
    if (!array) {
      array = this.read(type, extent);
      prepare?.(array);
      cache.set(extent, array);
    }
    return array;
  }
}
