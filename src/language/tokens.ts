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
/** First in a fragment of verse, which does not continue the line before it. */
export const BEGINS_FRAGMENT = 64;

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
    return firstTokens(this, this.count);
  }
}

/** Makes one word, of this form, of a token and the one before it. */
export interface Join {
  token: number;
  form: number;
}

/** Works in place. The joins are in order, and no two share a token. */
export function joinTokens({ forms, starts, lengths, flags }: Tokens, joins: Join[]): Tokens {
  joins.forEach(({ token, form }, joined) => {
    const first = token - 1 - joined;
    forms[first] = form;
    lengths[first] = starts[token] + lengths[token] - starts[first];
    const end = joins[joined + 1]?.token ?? forms.length;
    for (const array of [forms, starts, lengths, flags]) array.copyWithin(first + 1, token + 1, end);
  });
  return firstTokens({ forms, starts, lengths, flags }, forms.length - joins.length);
}

export const firstTokens = ({ forms, starts, lengths, flags }: Tokens, count: number): Tokens => ({
  forms: forms.subarray(0, count),
  starts: starts.subarray(0, count),
  lengths: lengths.subarray(0, count),
  flags: flags.subarray(0, count),
});
