import { concatenate } from '../numeric/arrays';
import { mix } from '../numeric/random';

export const PHRASE = 6;
const BATCH = 2048;

const [HIGH_BASE, LOW_BASE] = [0x9e3779b1 | 0, 0x85ebca6b | 0];
const [HIGH_LEAVING, LOW_LEAVING] = [HIGH_BASE, LOW_BASE].map((base) =>
  new Array<number>(PHRASE).fill(base).reduce(Math.imul),
);

/** Runs of six words, each as the two halves of a 64-bit rolling hash and a number that says whose it is. */
export class PhraseBatch {
  readonly highs = new Int32Array(BATCH);
  readonly lows = new Int32Array(BATCH);
  readonly owners = new Int32Array(BATCH);
  length = 0;
  private readonly mixed = new Int32Array(2 * (BATCH + PHRASE));

  constructor(private readonly onFull: (batch: PhraseBatch) => void) {}

  /** Adds the phrases that begin at the tokens from `first` to `end`. */
  add(forms: Uint32Array, first: number, end: number, owner: number): void {
    while (first < end) {
      const count = Math.min(end - first, BATCH - this.length);
      this.hash(forms, first, count, owner);
      first += count;
      if ((this.length += count) === BATCH) this.flush();
    }
  }

  flush(): void {
    this.onFull(this);
    this.length = 0;
  }

  private hash(forms: Uint32Array, first: number, count: number, owner: number): void {
    const { highs, lows, owners, mixed, length } = this;
    let high = 0;
    let low = 0;
    for (let word = 0; word < count + PHRASE - 1; word++) {
      const form = forms[first + word];
      high = (Math.imul(high, HIGH_BASE) + (mixed[2 * word] = mix(form + 1))) | 0;
      low = (Math.imul(low, LOW_BASE) + (mixed[2 * word + 1] = mix(~form))) | 0;
      const phrase = word - PHRASE + 1;
      if (phrase < 0) continue;
      if (phrase > 0) {
        high = (high - Math.imul(HIGH_LEAVING, mixed[2 * phrase - 2])) | 0;
        low = (low - Math.imul(LOW_LEAVING, mixed[2 * phrase - 1])) | 0;
      }
      highs[length + phrase] = high;
      lows[length + phrase] = low;
      owners[length + phrase] = owner;
    }
  }
}

const bitsOf = (low: number) => (1 << low) | (1 << (low >>> 5)) | (1 << (low >>> 10)) | (1 << (low >>> 15));

/** A Bloom filter with two bytes for each expected phrase. It never forgets one, and imagines about one in 200. */
export class PhraseFilter {
  private readonly cells: Int32Array;
  private readonly fetched = new Int32Array(BATCH);

  constructor(expected: number) {
    this.cells = new Int32Array(Math.ceil(expected / 2) + 1);
  }

  add(high: number, low: number): void {
    this.cells[this.cellOf(high)] |= bitsOf(low);
  }

  /** Visits the phrases of a batch that may have been added. With `adding`, each is added once it has been tested. */
  eachKnown(batch: PhraseBatch, visit: (high: number, low: number, owner: number) => void, adding = false): void {
    const { highs, lows, owners, length } = batch;
    const { cells, fetched } = this;
    // A loop with no branch lets the processor wait for many cells at once.
    for (let i = 0; i < length; i++) fetched[i] = cells[this.cellOf(highs[i])];
    for (let i = 0; i < length; i++) {
      const bits = bitsOf(lows[i]);
      const cell = adding ? cells[this.cellOf(highs[i])] : fetched[i];
      if ((cell & bits) === bits) visit(highs[i], lows[i], owners[i]);
      else if (adding) this.add(highs[i], lows[i]);
    }
  }

  private cellOf(high: number): number {
    return ((high >>> 0) * 2 ** -32 * this.cells.length) | 0;
  }
}

const BLOCK = 3 * 1024;
/** Few enough that a table of one heap's phrases stays in the processor's cache. */
const PHRASES_A_HEAP = 2 ** 18;

/** Phrases dealt into heaps by their hash, so that all copies of one lie in the same heap. */
export class PhraseHeaps {
  private readonly blocks: Int32Array[][];
  private readonly filled: Uint32Array;

  constructor(most: number) {
    this.blocks = Array.from({ length: Math.ceil(most / PHRASES_A_HEAP) }, () => [new Int32Array(BLOCK)]);
    this.filled = new Uint32Array(this.blocks.length);
  }

  get count(): number {
    return this.blocks.length;
  }

  add(high: number, low: number, owner: number): void {
    const heap = (high >>> 1) % this.blocks.length;
    const blocks = this.blocks[heap];
    if (this.filled[heap] === BLOCK) {
      blocks.push(new Int32Array(BLOCK));
      this.filled[heap] = 0;
    }
    const block = blocks[blocks.length - 1];
    const at = this.filled[heap];
    block[at] = high;
    block[at + 1] = low;
    block[at + 2] = owner;
    this.filled[heap] = at + 3;
  }

  /** Empties a heap, as triples of the hash's halves and the owner. */
  take(heap: number): Int32Array {
    const blocks = this.blocks[heap].splice(0);
    return concatenate(Int32Array, blocks).subarray(0, BLOCK * (blocks.length - 1) + this.filled[heap]);
  }
}
