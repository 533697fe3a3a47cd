import type { Span } from '../../language/span';
import type { Locus, SourceDocument } from '../model';
import type { Attributes } from './markup';
import { withQuotationMarks, type Quotation } from './quotation-marks';

export const LINE = 1;
export const PARAGRAPH = 2;

/** Raised figures stay so, lest the number of a note or verse become part of a word. */
export const raised = (text: string): string => text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);

/** Makes the clean text of the reading view. Space and breaks wait for the next word, so that none is ever doubled. */
export class TextBuilder {
  private readonly pieces: string[] = [];
  private length = 0;
  private breaks = 0;
  private space = false;
  readonly loci: Locus[] = [];
  private readonly markup: Span[] = [];
  private readonly verse: Span[] = [];
  private readonly headings: NonNullable<SourceDocument['headings']> = [];
  private readonly quotations: Quotation[] = [];
  /** Those that are open, the innermost last. */
  readonly quoting: Quotation[] = [];
  private next: { locus?: string; heading?: number } = {};
  /** While true, what is written is verse. */
  inVerse = false;
  private wroteVerse = false;
  /** While true, what is written is shown but is not words, as a speaker's name. */
  inLabel = false;

  /** White space counts as one space, as in HTML. */
  write(raw: string): void {
    const text = raw.replace(/\s{2,}|[^\S ]/g, ' ');
    const words = text.trim();
    this.space ||= text.startsWith(' ');
    if (words) this.writeExactly(words);
    this.space ||= text.endsWith(' ');
  }

  /** Keeps the line ends of `raw`. */
  writeLines(raw: string): void {
    raw.split(/\r\n?|\n/).forEach((line, at) => {
      if (at) this.lineBreak();
      this.write(line);
    });
  }

  private writeExactly(words: string): void {
    if (this.length) this.push(this.breaks ? '\n'.repeat(this.breaks) : this.space ? ' ' : '');
    this.breaks = 0;
    this.space = false;
    const start = this.length;
    const { locus, heading } = this.next;
    if (locus !== undefined && locus !== (this.loci.at(-1)?.label ?? ''))
      this.loci.push({ offset: start, label: locus });
    if (heading) this.headings.push({ offset: start, level: heading });
    this.next = {};
    this.push(words);
    if (this.inLabel) this.markup.push({ start, end: this.length });
    if (this.inVerse && this.wroteVerse) this.verse[this.verse.length - 1].end = this.length;
    else if (this.inVerse) this.verse.push({ start, end: this.length });
    this.wroteVerse = this.inVerse;
  }

  private push(piece: string): void {
    this.pieces.push(piece);
    this.length += piece.length;
  }

  /** The next word begins a new line or paragraph. */
  end(unit: typeof LINE | typeof PARAGRAPH): void {
    this.breaks = Math.max(this.breaks, unit);
  }

  /** Two in a row make a paragraph. */
  lineBreak(): void {
    this.breaks = Math.min(PARAGRAPH, this.breaks + 1);
  }

  /** The next word continues the last. */
  join(): void {
    this.space = false;
  }

  /** The citation from the next word on. */
  cite(locus: string): void {
    this.next.locus = locus;
  }

  heading(level: number | undefined): void {
    this.next.heading = level;
  }

  openQuotation(name: string, attributes: Attributes): void {
    const quotation = { name, attributes, start: this.length, end: 0, depth: this.quoting.length };
    this.quoting.push(quotation);
    this.quotations.push(quotation);
  }

  closeQuotation(): void {
    this.quoting.pop()!.end = this.length;
  }

  done({ keepsItsMarks = false } = {}): Omit<SourceDocument, 'metadata'> {
    const { loci, markup, headings, verse } = this;
    const text = this.pieces.join('');
    return withQuotationMarks(
      { key: '', text, view: 'reading', loci, markup, headings, verse: verse.length ? verse : undefined },
      keepsItsMarks ? [] : this.quotations,
    );
  }
}
