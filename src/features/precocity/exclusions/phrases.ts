import { concatenate } from '../../../numeric/arrays';
import { mix } from '../../../numeric/random';

export const PHRASE = 6;
const RANGES = 256;
/** Phrases to a batch. A power of two would make the batches compete for the same lines of the processor's cache. */
const BATCH = 8011;

const [HIGH_BASE, LOW_BASE] = [0x9e3779b1 | 0, 0x85ebca6b | 0];
const [HIGH_LEAVING, LOW_LEAVING] = [HIGH_BASE, LOW_BASE].map((base) =>
  new Array<number>(PHRASE).fill(base).reduce(Math.imul),
);

/** Each phrase is three numbers: the two halves of a 64-bit rolling hash, and one that says whose it is. */
export type Phrases = Int32Array;

/** Which of so many equal ranges a hash falls in. */
const rangeOf = (high: number, ranges: number) => ((high >>> 0) * 2 ** -32 * ranges) | 0;

/**
 * Hands on runs of six words in batches of like hashes. A batch then meets only a small part of a large filter, which
 * is several times as quick as meeting all of it at random.
 */
export class PhraseBatches {
  private readonly batches: Phrases = new Int32Array(3 * BATCH * RANGES);
  private readonly filled = new Uint32Array(RANGES);
  /** What the last eight words added to each half of the hash. */
  private readonly recent = new Int32Array(16);

  constructor(private readonly onFull: (phrases: Phrases) => void) {}

  /** Adds the phrases that begin at the tokens from `first` to `end`. */
  add(forms: Uint32Array, first: number, end: number, owner: number): void {
    const { batches, filled, recent } = this;
    let high = 0;
    let low = 0;
    for (let token = first; first < end && token < end + PHRASE - 1; token++) {
      high = (Math.imul(high, HIGH_BASE) + (recent[(2 * token) & 15] = mix(forms[token] + 1))) | 0;
      low = (Math.imul(low, LOW_BASE) + (recent[(2 * token + 1) & 15] = mix(~forms[token]))) | 0;
      if (token < first + PHRASE - 1) continue;
      if (token >= first + PHRASE) {
        high = (high - Math.imul(HIGH_LEAVING, recent[(2 * (token - PHRASE)) & 15])) | 0;
        low = (low - Math.imul(LOW_LEAVING, recent[(2 * (token - PHRASE) + 1) & 15])) | 0;
      }
      const range = high >>> 24;
      const at = 3 * (range * BATCH + filled[range]);
      batches[at] = high;
      batches[at + 1] = low;
      batches[at + 2] = owner;
      if (++filled[range] === BATCH) this.handOn(range);
    }
  }

  finish(): void {
    for (let range = 0; range < RANGES; range++) this.handOn(range);
  }

  private handOn(range: number): void {
    this.onFull(this.batches.subarray(3 * range * BATCH, 3 * (range * BATCH + this.filled[range])));
    this.filled[range] = 0;
  }
}

const bitsOf = (low: number) => (1 << low) | (1 << (low >>> 5)) | (1 << (low >>> 10)) | (1 << (low >>> 15));

/** A Bloom filter with two bytes for each expected phrase. About one test in 200 is a false positive. */
export class PhraseFilter {
  private readonly cells: Int32Array;
  private readonly fetched = new Int32Array(BATCH);

  constructor(expected: number) {
    this.cells = new Int32Array(Math.ceil(expected / 2) + 1);
  }

  add(high: number, low: number): void {
    this.cells[rangeOf(high, this.cells.length)] |= bitsOf(low);
  }

  /** Visits the phrases of a batch that may have been added. With `adding`, each is added once it has been tested. */
  eachKnown(phrases: Phrases, visit: (high: number, low: number, owner: number) => void, adding = false): void {
    const { cells, fetched } = this;
    // A loop with no branch lets the processor wait for many cells at once.
    for (let at = 0, i = 0; at < phrases.length; at += 3) fetched[i++] = cells[rangeOf(phrases[at], cells.length)];
    for (let at = 0; at < phrases.length; at += 3) {
      const cell = rangeOf(phrases[at], cells.length);
      const bits = bitsOf(phrases[at + 1]);
      if ((cells[cell] & bits) === bits) visit(phrases[at], phrases[at + 1], phrases[at + 2]);
      else if (adding) cells[cell] |= bits;
    }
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
    const heap = rangeOf(high, this.blocks.length);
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

  /** Empties a heap. */
  take(heap: number): Phrases {
    const blocks = this.blocks[heap].splice(0);
    return concatenate(Int32Array, blocks).subarray(0, BLOCK * (blocks.length - 1) + this.filled[heap]);
  }
}
