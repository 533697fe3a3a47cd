import type { Span } from '../../language/span';
import { citeByLayout, distinct, type Layout } from '../citations/by-layout';
import type { Division } from '../citations/outline';
import type { Locus, SourceDocument } from '../model';
import type { Attributes } from './markup';
import { withQuotationMarks, type Quotation } from './quotation-marks';

export const LINE = 1;
export const PARAGRAPH = 2;

/** Raised figures stay so, lest the number of a note or verse become part of a word. */
export const raised = (text: string): string => text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);

/** Where the next word begins. It is Infinity until one is written. */
export interface Mark {
  offset: number;
}

const LONGEST_TITLE = 200;

/** With a `name` where its title is not in the text. */
type OpenDivision = Omit<Division, 'offset' | 'title'> & { name?: string };

/** Makes the clean text of the reading view. Space and breaks wait for the next word, so that none is ever doubled. */
export class TextBuilder {
  private pieces: string[] = [];
  private length = 0;
  private breaks = 0;
  private space = false;
  private joinsNext = false;
  private next?: Mark;
  private readonly markup: Span[] = [];
  private readonly verse: Span[] = [];
  private readonly headings: { start: Mark; level: number }[] = [];
  private readonly divisions: (OpenDivision & { start: Mark; title?: Mark })[] = [];
  private readonly pages: { start: Mark; label: string }[] = [];
  private readonly quotations: Quotation[] = [];
  /** Those that are open, the innermost last. */
  readonly quoting: Quotation[] = [];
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
    if (this.length) this.push(this.breaks ? '\n'.repeat(this.breaks) : this.space && !this.joinsNext ? ' ' : '');
    this.breaks = 0;
    this.space = this.joinsNext = false;
    const start = this.length;
    if (this.next) this.next.offset = start;
    this.next = undefined;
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

  /** The next word continues the last, whatever white space lies between. */
  join(): void {
    this.joinsNext = true;
  }

  /** The same, for a word that the printer broke, with or without a hyphen. */
  joinBroken(): void {
    const last = this.pieces.pop() ?? '';
    this.length -= last.length;
    this.push(last.replace(/(?<!\P{L})[-\u2010\u2e17\u00ac\u00ad]$/u, ''));
    for (const span of [this.verse.at(-1), this.markup.at(-1), this.quotations.at(-1)])
      if (span) span.end = Math.min(span.end, this.length);
    this.join();
  }

  mark(): Mark {
    return (this.next ??= { offset: Infinity });
  }

  /** A chapter or the like begins. */
  division(division: OpenDivision): void {
    this.divisions.push({ ...division, start: this.mark() });
  }

  /** With `titlesDivision`, the heading is the title of the last division, unless that has one. */
  heading(level: number, { titlesDivision = true } = {}): void {
    const division = this.divisions.at(-1);
    this.headings.push({ start: this.mark(), level });
    if (division && titlesDivision) division.title ??= this.mark();
  }

  /** A printed page begins. Its number is empty if it has none. */
  page(label: string): void {
    this.pages.push({ start: this.mark(), label });
  }

  openQuotation(name: string, attributes: Attributes): void {
    const quotation = { name, attributes, start: this.length, end: 0, depth: this.quoting.length };
    this.quoting.push(quotation);
    this.quotations.push(quotation);
  }

  closeQuotation(): void {
    this.quoting.pop()!.end = this.length;
  }

  text(): string {
    if (this.pieces.length !== 1) this.pieces = [this.pieces.join('')];
    return this.pieces[0];
  }

  layout(): Required<Layout> & Required<Pick<SourceDocument, 'headings'>> {
    const text = this.text();
    const placed = <Item extends { start: Mark }>(items: Item[]) =>
      items.flatMap(({ start: { offset }, ...item }) => (offset < text.length ? { offset, ...item } : []));
    const titleAt = (mark?: Mark) => mark && text.slice(mark.offset, mark.offset + LONGEST_TITLE).split('\n\n')[0];
    const pages = placed(this.pages);
    return {
      divisions: placed(this.divisions).map((division) => ({
        ...division,
        title: division.name ?? titleAt(division.title),
      })),
      headings: placed(this.headings).filter(({ offset }, at, all) => offset !== all[at + 1]?.offset),
      // Where few pages have their numbers, a citation by page would leave most of the text without one.
      pages: pages.filter(({ label }) => label).length > pages.length / 2 ? pages : [],
    };
  }

  done(loci?: Locus[], { keepsItsMarks = false } = {}): Omit<SourceDocument, 'metadata'> {
    const { markup, verse } = this;
    const [text, layout] = [this.text(), this.layout()];
    return withQuotationMarks(
      {
        key: '',
        text,
        view: 'reading',
        loci: distinct(loci ?? citeByLayout(text, layout)),
        markup,
        headings: layout.headings,
        verse: verse.length ? verse : undefined,
      },
      keepsItsMarks ? [] : this.quotations,
    );
  }
}
