import { brotliDecompressSync } from 'node:zlib';
import { UserError } from '../../base/user-error';
import { LARGEST_FILE, tooLarge } from '../limits';

/** A page can draw a part of itself many times over. No book has this many characters for each byte of its file. */
const MOST_EXPANSION = 50;
const ALWAYS_ALLOWED = 100_000;
/** What drawing such a part counts for, even if it has no text. */
const CHARACTERS_A_FORM = 50;

/** What is left of the memory and the work that one PDF may take. Each method throws once either is spent. */
export class PdfAllowance {
  characters: number;
  /** The parser's buffers grow by doubling. */
  private room = 2 * LARGEST_FILE;

  constructor(fileSize: number) {
    this.characters = Math.min(LARGEST_FILE, ALWAYS_ALLOWED + MOST_EXPANSION * fileSize);
  }

  check(): void {
    if (this.room < 0) throw tooLarge('unpacks to');
    if (this.characters < 0)
      throw new UserError('This PDF repeats its text or drawings far more often than any book does.');
  }

  grow(bytes: number): void {
    this.room -= bytes;
    this.check();
  }

  drawForm(bytes: number): void {
    this.characters -= CHARACTERS_A_FORM;
    this.grow(bytes);
  }

  unpackBrotli(packed: Uint8Array): Uint8Array {
    this.check();
    try {
      const bytes = brotliDecompressSync(packed, { maxOutputLength: LARGEST_FILE });
      this.grow(2 * bytes.length);
      return bytes;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') this.grow(Infinity);
      throw error;
    }
  }
}
