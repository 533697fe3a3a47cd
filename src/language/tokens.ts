import { withRoom } from '../numeric/arrays';

/** Bits of a token's flags. */
export const CAPITALISED = 1;
export const BEGINS_SENTENCE = 2;
/** First on its line of the file. Only in verse does that say anything about the text. */
export const BEGINS_LINE = 4;
/** After a blank line. */
export const BEGINS_PARAGRAPH = 8;
/** After punctuation. */
export const AFTER_PAUSE = 16;
export const IN_VERSE = 32;

/** Token lengths are kept in a byte; a longer run of letters is no word. */
export const LONGEST_WORD = 255;

/** The words of a text, in order, as parallel arrays. */
export interface Tokens {
  forms: Uint32Array;
  starts: Uint32Array;
  lengths: Uint8Array;
  flags: Uint8Array;
}

export class TokenList implements Tokens {
  count = 0;
  forms;
  starts;
  lengths;
  flags;

  constructor(expected: number) {
    this.forms = new Uint32Array(expected);
    this.starts = new Uint32Array(expected);
    this.lengths = new Uint8Array(expected);
    this.flags = new Uint8Array(expected);
  }

  push(form: number, start: number, length: number, flags: number): void {
    const at = this.count++;
    if (at === this.forms.length) {
      this.forms = withRoom(this.forms, at + 1);
      this.starts = withRoom(this.starts, at + 1);
      this.lengths = withRoom(this.lengths, at + 1);
      this.flags = withRoom(this.flags, at + 1);
    }
    this.forms[at] = form;
    this.starts[at] = start;
    this.lengths[at] = length;
    this.flags[at] = flags;
  }

  done(): Tokens {
    const { forms, starts, lengths, flags, count } = this;
    return {
      forms: forms.subarray(0, count),
      starts: starts.subarray(0, count),
      lengths: lengths.subarray(0, count),
      flags: flags.subarray(0, count),
    };
  }
}
