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
const WORTH_NARROWING = 256;

function widthOf(array: Uint16Array | Uint32Array): 1 | 2 | 4 {
  let bits = 0;
  for (let i = 0; i < array.length && !(bits >>> 16); i++) bits |= array[i];
  return bits >>> 16 ? 4 : bits >>> 8 ? 2 : 1;
}

/** Typed arrays end to end, a JSON header that says where they are, and that header's offset. */
export class ContainerWriter {
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  /** Whole numbers take as few bytes as the greatest of them needs. */
  add(array: Uint8Array | Uint16Array | Uint32Array): Extent {
    const width = array instanceof Uint8Array || array.length < WORTH_NARROWING ? 4 : widthOf(array);
    const isWide = width === 4 || width === array.BYTES_PER_ELEMENT;
    const bytes = bytesOf(isWide ? array : new NARROW[width](array));
    const extent: Extent = isWide ? [this.size, array.length] : [this.size, array.length, width];
    this.chunks.push(bytes);
    this.size += bytes.length;
    return extent;
  }

  /** The result has its memory to itself, so it can be handed to another thread. */
  finish(header: object): Buffer {
    const json = JSON.stringify(header);
    const whole = Buffer.allocUnsafeSlow(this.size + Buffer.byteLength(json) + TRAILER_BYTES);
    let at = 0;
    for (const chunk of this.chunks) {
      whole.set(chunk, at);
      at += chunk.length;
    }
    whole.writeDoubleLE(this.size, at + whole.write(json, at));
    return whole;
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

type Source = Pick<CheckedFile, 'size' | 'fill' | 'isSound'>;

export class Container<Header> {
  readonly header: Header;

  constructor(private readonly source: Source) {
    const end = source.size - TRAILER_BYTES;
    const [start] = this.read(Float64Array, [end, 1]);
    this.header = JSON.parse(Buffer.from(this.read(Uint8Array, [start, end - start]).buffer).toString()) as Header;
  }

  static inMemory<Header>(bytes: Buffer): Container<Header> {
    return new Container({ size: bytes.length, isSound: true, fill: (target, at) => void bytes.copy(target, 0, at) });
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
