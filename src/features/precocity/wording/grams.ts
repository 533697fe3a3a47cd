import { AFTER_PAUSE, BEGINS_SENTENCE, CAPITALISED } from '../../../language/tokens';
import { kernelsOf } from '../../../numeric/linear-memory';
import type { Piece } from '../passages';
import code from './grams.as.ts?wasm';

const withKernels = kernelsOf<Record<'list' | 'intern' | 'number' | 'tally', (...numbers: number[]) => number>>(code);

/** What stands for a name. */
export const NONE = -1;
export const BREAK = BEGINS_SENTENCE | AFTER_PAUSE;
/** A term's number and its count each fit in 16 bits. */
export const MOST_TERMS = 2 ** 16 - 1;

/** An entry for each term of a text, with how often the text has it. A count past 65,535 takes several entries. */
export type Bag = Uint32Array;
export const termOf = (entry: number): number => entry & MOST_TERMS;
export const countOf = (entry: number): number => entry >>> 16;

/** An n-gram is known by its last word and its head, which is the word before it in a pair and otherwise negative. */
export interface Gram {
  head: number;
  word: number;
  length: number;
}

export interface Words {
  /** The form that stands for each form, or NONE. */
  wordOf: Int32Array;
  /** The same where it has a capital: "Rose" is a name, and "rose" a word. */
  wordOfCapital: Int32Array;
  isStop: Uint8Array;
}

/** Finds the words, pairs and short phrases of a text, and knows some of them by number. */
export class Grams {
  private readonly memory;
  private readonly bits: number;
  private next = 0;

  /** For pieces of up to `longest` words. It has room for `most` n-grams. */
  constructor({ wordOf, wordOfCapital, isStop }: Words, longest: number, most: number) {
    this.bits = Math.ceil(Math.log2(most + 2));
    this.memory = withKernels({
      ...{ wordOf: [Int32Array, 2 * wordOf.length], isStop: [Uint8Array, isStop.length] },
      ...{ forms: [Uint32Array, longest], flags: [Uint8Array, longest] },
      ...{ grams: [Int32Array, 12 * longest + 4], numbers: [Int32Array, 3 * longest] },
      ...{ counts: [Uint32Array, MOST_TERMS + 1], seen: [Uint32Array, 2 * MOST_TERMS] },
      table: [BigUint64Array, 2 ** this.bits],
    });
    wordOf.forEach((word, form) => {
      this.memory.wordOf[2 * form] = word;
      this.memory.wordOf[2 * form + 1] = wordOfCapital[form];
    });
    this.memory.isStop.set(isStop);
  }

  define({ head, word }: Gram, number: number): void {
    const { kernels, grams, table } = this.memory;
    grams.set([head, word]);
    kernels.intern(grams.byteOffset, number, table.byteOffset, this.bits);
  }

  /** The number of each n-gram of a piece, until the next call. One without a number is −1, or with `adding` gets the next. */
  read(piece: Piece, adding = false): Int32Array {
    const { kernels, forms, flags, wordOf, isStop, grams, table, numbers } = this.memory;
    const length = piece.end - piece.start;
    piece.document.readTokens(piece, forms, flags);
    if (!piece.document.info.ordered) flags.fill(BREAK);
    const count = kernels.list(
      forms.byteOffset,
      flags.byteOffset,
      length,
      BREAK,
      CAPITALISED,
      wordOf.byteOffset,
      isStop.byteOffset,
      grams.byteOffset,
    );
    const from = adding ? this.next : -1;
    const next = kernels.number(grams.byteOffset, count, table.byteOffset, this.bits, from, numbers.byteOffset);
    if (adding) this.next = next;
    return numbers.subarray(0, count);
  }

  /** Of one that was last read. */
  gramAt(at: number): Gram {
    const { grams } = this.memory;
    return { head: grams[4 * at], word: grams[4 * at + 1], length: grams[4 * at + 3] };
  }

  /** Where in the piece its last word stands. */
  placeAt(at: number): number {
    return this.memory.grams[4 * at + 2];
  }

  /** Holds until the next call. */
  bagOf(pieces: Piece[]): Bag {
    const { kernels, counts, seen } = this.memory;
    let distinct = 0;
    for (const piece of pieces) {
      const { byteOffset, length } = this.read(piece);
      distinct = kernels.tally(byteOffset, length, counts.byteOffset, seen.byteOffset, distinct);
    }
    let size = distinct;
    for (let at = 0; at < distinct; at++) {
      const term = seen[at];
      let count = counts[term + 1];
      for (; count > MOST_TERMS; count -= MOST_TERMS) seen[size++] = (MOST_TERMS << 16) | term;
      seen[at] = (count << 16) | term;
      counts[term + 1] = 0;
    }
    return seen.subarray(0, size);
  }
}
