import { withRoom } from '../numeric/arrays';

export * from './token-flags';

/** The words of a text, in order, as parallel arrays. */
export interface Tokens {
  forms: Uint32Array;
  starts: Uint32Array;
  lengths: Uint8Array;
  flags: Uint8Array;
}

/** Grows as tokens are added, and keeps its room when it is emptied. */
export class TokenList {
  count = 0;
  forms = new Uint32Array(0);
  starts = new Uint32Array(0);
  lengths = new Uint8Array(0);
  flags = new Uint8Array(0);

  append({ forms, starts, lengths, flags }: Tokens): void {
    const at = this.count;
    this.count += forms.length;
    (this.forms = withRoom(this.forms, this.count)).set(forms, at);
    (this.starts = withRoom(this.starts, this.count)).set(starts, at);
    (this.lengths = withRoom(this.lengths, this.count)).set(lengths, at);
    (this.flags = withRoom(this.flags, this.count)).set(flags, at);
  }

  /** Views of the list's own arrays. */
  get tokens(): Tokens {
    return firstTokens(this, this.count);
  }

  emptied(): this {
    this.count = 0;
    return this;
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
