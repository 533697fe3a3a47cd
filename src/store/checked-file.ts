import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import xxhash, { type XXHashAPI } from 'xxhash-wasm';
import { digest } from '../base/digest';

/** A file of the index is not what was written, or another process has removed it. The message is its path. */
export class DamagedIndex extends Error {}

/** Each block has a checksum, so that a passage can be read and trusted without the rest. */
const BLOCK = 4096;
const CHECKSUM_BYTES = 4;

let hashing: Promise<XXHashAPI> | undefined;

/** Blocks that were read and found sound. A few are kept, since showing a passage reads the same ones a dozen times. */
interface Blocks {
  of?: symbol;
  start: number;
  end: number;
  bytes: Uint8Array;
}
const latest = Array.from({ length: 6 }, (): Blocks => ({ start: 0, end: 0, bytes: new Uint8Array(32 * BLOCK) }));

const pool = (max: number) => new LRUCache<symbol, number>({ max, dispose: (descriptor) => closeSync(descriptor) });
// A process may be allowed as few as 256 open files, and a billion words make 2,000 shards.
const inUse = pool(96);
const held = pool(32);
const forgotten = new FinalizationRegistry((key: symbol) => inUse.delete(key) || held.delete(key));

/** What must follow `bytes` in a file for it to be a CheckedFile. */
export async function checksumsOf(bytes: Uint8Array): Promise<Uint8Array> {
  const hash = await (hashing ??= xxhash());
  const checksums = new Uint32Array(Math.ceil(bytes.length / BLOCK));
  for (let i = 0; i < checksums.length; i++) checksums[i] = hash.h32Raw(bytes.subarray(i * BLOCK, (i + 1) * BLOCK));
  return new Uint8Array(checksums.buffer);
}

export async function readChecked(path: string): Promise<Buffer> {
  const file = await CheckedFile.open(path);
  try {
    const bytes = Buffer.allocUnsafeSlow(file.size);
    file.fill(bytes, 0);
    return bytes;
  } finally {
    file.close();
  }
}

/** A file of which every read gives what was written, or throws DamagedIndex. */
export class CheckedFile {
  /** Without its checksums. */
  readonly size: number;
  isSound = true;
  private readonly checksums: Uint32Array;
  private readonly key = Symbol();

  private constructor(
    private readonly path: string,
    private readonly hash: XXHashAPI,
  ) {
    forgotten.register(this, this.key);
    const whole = fstatSync(this.descriptor()).size;
    this.checksums = new Uint32Array(Math.ceil(whole / (BLOCK + CHECKSUM_BYTES)));
    this.size = whole - this.checksums.byteLength;
    if (this.size <= 0) throw this.damage();
    this.readExactly(new Uint8Array(this.checksums.buffer), this.checksums.byteLength, this.size);
  }

  static async open(path: string): Promise<CheckedFile> {
    return new CheckedFile(path, await (hashing ??= xxhash()));
  }

  /** A short name for its content. */
  get digest(): string {
    return digest(new Uint8Array(this.checksums.buffer));
  }

  fill(target: Uint8Array, position: number): void {
    const end = position + target.length;
    if (!(position >= 0 && end <= this.size)) throw new RangeError(`${this.path} has no bytes ${position} to ${end}.`);
    for (let at = position; at < end;) {
      const blocks =
        latest.find((each) => each.of === this.key && each.start <= at && at < each.end) ?? this.readBlocks(at, end);
      target.set(blocks.bytes.subarray(at - blocks.start, Math.min(blocks.end, end) - blocks.start), at - position);
      at = blocks.end;
    }
  }

  /** Reads it all, so that `isSound` is known for sure. */
  verify(): void {
    for (const blocks of latest) blocks.of = undefined;
    try {
      this.fill(new Uint8Array(this.size), 0);
    } catch {
      this.isSound = false;
    }
  }

  /** Call this before removing the file, so that a job under way can finish with it. */
  holdOpen(): void {
    try {
      held.set(this.key, openSync(this.path, 'r'));
      this.close();
    } catch {
      // Another process has removed it. It can be read for as long as it stays among those in use.
    }
  }

  close(): void {
    inUse.delete(this.key);
  }

  private descriptor(): number {
    let descriptor = inUse.get(this.key) ?? held.get(this.key);
    try {
      if (descriptor === undefined) inUse.set(this.key, (descriptor = openSync(this.path, 'r')));
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? this.damage() : error;
    }
    return descriptor;
  }

  /** As many of the blocks between two positions as fit, in place of the oldest that are kept. */
  private readBlocks(from: number, to: number): Blocks {
    const start = from - (from % BLOCK);
    // Read-ahead: a pass over many small documents goes on where the last read ended, and gets twice as much.
    const before = latest.find((each) => each.of === this.key && each.end === start);
    const wanted = Math.max(Math.ceil(to / BLOCK) * BLOCK - start, before ? 2 * (before.end - before.start) : 0);
    const blocks = latest.pop()!;
    latest.unshift(blocks);
    const { bytes } = blocks;
    const end = Math.min(this.size, start + Math.min(wanted, bytes.length));
    blocks.of = undefined;
    this.readExactly(bytes, end - start, start);
    for (let at = start; at < end; at += BLOCK) {
      const checksum = this.hash.h32Raw(bytes.subarray(at - start, Math.min(end, at + BLOCK) - start));
      if (checksum !== this.checksums[at / BLOCK]) throw this.damage();
    }
    return Object.assign(blocks, { of: this.key, start, end });
  }

  private readExactly(target: Uint8Array, length: number, position: number): void {
    if (readSync(this.descriptor(), target, 0, length, position) < length) throw this.damage();
  }

  private damage(): DamagedIndex {
    this.isSound = false;
    return new DamagedIndex(this.path);
  }
}
