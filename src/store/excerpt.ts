import type { Span } from '../language/span';
import type { IndexedDocument } from './document';
import type { Passage, Range } from './place';
import { isVerseAt } from './verse';

/** A word of a passage. `start` and `end` count in the passage's `text`; `range` is in its document. */
export interface Mark extends Span {
  word: string;
  range: Range;
}

/** Some tokens of a document as a reader sees them. */
export class Excerpt {
  readonly passage: Passage;
  private readonly offsetOf: (offset: number) => number;
  private readonly offsets;

  constructor(
    private readonly document: IndexedDocument,
    private readonly tokens: Span,
    focusToken = tokens.start,
  ) {
    this.offsets = document.tokenOffsets(tokens.start, tokens.end);
    const span = document.spanOfTokens(tokens);
    const { text, offsetOf } = document.plainText(span);
    this.passage = {
      ...document.place(span, this.spanOf(focusToken).start),
      text,
      isVerse: isVerseAt(document, tokens.start),
    };
    this.offsetOf = offsetOf;
  }

  mark(token: number): Mark {
    const span = this.spanOf(token);
    const [start, end] = [this.offsetOf(span.start), this.offsetOf(span.end)];
    const range = this.document.rangeOf(span);
    return { start, end, range, word: this.named(this.passage.text.slice(start, end), span) };
  }

  /** Any word of the document, within the excerpt or not. */
  word(token: number): string {
    const span = this.spanOf(token);
    return this.named(this.document.plainText(span).text, span);
  }

  /** Without a hyphen at a line's end. Greek converted from Beta Code has a capital's breathing before the letter. */
  private named(spelling: string, { start }: Span): string {
    const before = /^[Α-Ω]/.test(spelling) ? this.document.text(start - 4, start) : '';
    const marks = /(?<![\p{L}\p{M}])\p{M}+$/u.exec(before)?.[0] ?? '';
    return (spelling.slice(0, 1) + marks + spelling.slice(1)).replace(/\S\s+/, '').normalize();
  }

  private spanOf(token: number): Span {
    const isWithin = token >= this.tokens.start && token < this.tokens.end;
    const { starts, lengths } = isWithin ? this.offsets : this.document.tokenOffsets(token, token + 1);
    const at = isWithin ? token - this.tokens.start : 0;
    return { start: starts[at], end: starts[at] + lengths[at] };
  }
}
