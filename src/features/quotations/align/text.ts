import type { Span } from '../../../language/span';
import { BEGINS_SENTENCE } from '../../../language/tokens';
import { lastAtMost } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Words } from './words';

/** Blank tokens before and after each piece, so that an alignment can look ahead without leaving its document. */
export const PADDING = 16;
/** A flag beside those of language/tokens.ts: the token is not a stop word. */
export const CONTENT = 128;
/** The most positions that `scan` visits at once. */
export const STRETCH = 2 ** 12;

/** Awaited between stretches of work, with the share that is done. It reports progress, and throws once cancelled. */
export type Pause = (done?: number) => Promise<void>;

export interface Piece {
  document: IndexedDocument;
  tokens: Span;
  /** Pieces by one author have the same number, in all the texts of a trace. */
  author: number;
}

/** Documents, or stretches of them, laid end to end. A position is an index into its arrays. */
export class Text {
  readonly forms: Uint32Array;
  readonly stems: Uint32Array;
  readonly flags: Uint8Array;
  /** Without the padding. */
  readonly wordCount: number;
  private readonly starts: Uint32Array;

  private constructor(
    readonly words: Words,
    readonly pieces: Piece[],
  ) {
    let end = PADDING;
    this.starts = Uint32Array.from(pieces, ({ tokens }) => {
      const start = end;
      end += tokens.end - tokens.start + PADDING;
      return start;
    });
    this.wordCount = end - PADDING * (pieces.length + 1);
    this.forms = new Uint32Array(end).fill(words.blankForm);
    this.stems = new Uint32Array(end).fill(words.blankStem);
    this.flags = new Uint8Array(end);
  }

  static async read(words: Words, pieces: Piece[], pause: Pause): Promise<Text> {
    const text = new Text(words, pieces);
    for (let piece = 0; piece < pieces.length; piece++) {
      text.readPiece(piece);
      await pause();
    }
    return text;
  }

  pieceAt(position: number): number {
    return lastAtMost(this.starts, position);
  }

  spanOf(piece: number): Span {
    const [start, { tokens }] = [this.starts[piece], this.pieces[piece]];
    return { start, end: start + tokens.end - tokens.start };
  }

  /** The number of the token at a position, within its document. */
  tokenAt(position: number, piece = this.pieceAt(position)): number {
    return position - this.starts[piece] + this.pieces[piece].tokens.start;
  }

  /** Whether a sentence begins after the first position, and no later than the second. */
  hasSentenceBreak(first: number, second: number): boolean {
    for (let at = first + 1; at <= second; at++) if (this.flags[at] & BEGINS_SENTENCE) return true;
    return false;
  }

  /** Visits all positions, in stretches short enough for the engine to answer other calls between them. */
  async scan(visit: (start: number, end: number, piece: number) => void, pause: Pause) {
    for (let piece = 0; piece < this.pieces.length; piece++) {
      const { start, end } = this.spanOf(piece);
      for (let at = start; at < end; at += STRETCH) {
        visit(at, Math.min(end, at + STRETCH), piece);
        await pause(at / this.stems.length);
      }
    }
  }

  private readPiece(piece: number): void {
    const { forms, stems, flags } = this;
    const { isStopForm, stemOfForm } = this.words;
    const { start, end } = this.spanOf(piece);
    const { document, tokens } = this.pieces[piece];
    document.readTokens(tokens, forms.subarray(start, end), flags.subarray(start, end));
    for (let at = start; at < end; at++) {
      stems[at] = stemOfForm[forms[at]];
      flags[at] = isStopForm[forms[at]] ? flags[at] & ~CONTENT : flags[at] | CONTENT;
    }
  }
}
