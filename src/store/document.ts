import { showsFileLines } from '../corpus/formats';
import type { DocumentInfo } from '../corpus/model';
import type { Span } from '../language/span';
import { SPACING_MARKUP } from '../language/typography';
import { textOf } from '../language/word-table';
import { lastAtMost } from '../numeric/arrays';
import { citeLoci } from './locus';
import type { Place, Position, Range } from './place';
import type { Postings, Section } from './section';
import type { StoredDocument } from './shard-format';
import { readText } from './stored-text';

const MOST_LINES_SORTED = 100;
const PUNCTUATION_REACH = 8;
const OPENING_PUNCTUATION = /(?:[\p{Ps}\p{Pi}¿¡]|(?<!\S)["'])*$/u;
const CLOSING_PUNCTUATION = /^[\p{Pe}\p{Pf}.,;:!?"'…··—。、！？]*/u;

/**
 * A document in the index. Tokens and passages are numbered from 0 within it; offsets count in its text.
 * Do not write to the arrays that it returns.
 */
export class IndexedDocument {
  constructor(
    readonly info: DocumentInfo,
    readonly section: Section,
    readonly stored: StoredDocument,
  ) {}

  /** The form of each token, as an id in the lexicon of the document's language. */
  forms(): Uint32Array {
    return this.section.formsOf(this.stored);
  }

  /** The flags of each token: see language/tokens.ts. */
  flags(): Uint8Array {
    return this.section.flagsOf(this.stored);
  }

  /** Copies the forms and flags of a few tokens, which in a large corpus costs far less than asking for all. */
  readTokens({ start, end }: Span, forms: Uint32Array, flags: Uint8Array): void {
    const { firstToken } = this.stored;
    this.section.readTokens({ start: firstToken + start, end: firstToken + end }, forms, flags);
  }

  /** Passage `i`, a line of verse or a sentence, runs from token `bounds[i]` to `bounds[i + 1]`. */
  passageBounds(): Uint32Array {
    const { firstPassage, passageCount, firstToken } = this.stored;
    return this.section
      .passageBounds()
      .subarray(firstPassage, firstPassage + passageCount + 1)
      .map((bound) => bound - firstToken);
  }

  /** The tokens of the passages from `first` to `end`, so far as there are such. */
  tokensOfPassages(first: number, end: number): Span {
    const { firstPassage, passageCount, firstToken } = this.stored;
    const bounds = this.section.passageBounds();
    return {
      start: bounds[firstPassage + Math.max(0, first)] - firstToken,
      end: bounds[firstPassage + Math.min(passageCount, end)] - firstToken,
    };
  }

  /** Its passages that hold a stem, as its section numbers them. */
  postingsOf(stem: number): Postings {
    const { firstPassage: start, passageCount } = this.stored;
    return this.section.passagesWith(stem, { start, end: start + passageCount });
  }

  passageOf(token: number): number {
    return lastAtMost(this.section.passageBounds(), this.stored.firstToken + token) - this.stored.firstPassage;
  }

  /** Where in the text each of the tokens from `first` to `end` begins, and its length. */
  tokenOffsets(first = 0, end = this.info.words): { starts: Uint32Array; lengths: Uint8Array } {
    const { container, header } = this.section;
    const base = this.stored.firstToken;
    return {
      starts: container.read(Uint32Array, header.starts, base + first, base + end),
      lengths: container.read(Uint8Array, header.lengths, base + first, base + end),
    };
  }

  offsetOfToken(token: number): number {
    return this.tokenOffsets(token, token + 1).starts[0];
  }

  /** The offsets of a run of at least one token, with the punctuation that belongs to it. */
  spanOfTokens(tokens: Span): Span {
    const start = this.offsetOfToken(tokens.start);
    const last = this.tokenOffsets(tokens.end - 1, tokens.end);
    const end = last.starts[0] + last.lengths[0];
    return {
      start: start - OPENING_PUNCTUATION.exec(this.text(start - PUNCTUATION_REACH, start))![0].length,
      end: end + CLOSING_PUNCTUATION.exec(this.text(end, end + PUNCTUATION_REACH))![0].length,
    };
  }

  /** The tokens that a stretch of text touches. For an empty one, `start` is the token at it or after it. */
  tokensOfSpan({ start, end }: Span): Span {
    const { container, header } = this.section;
    const starts = this.own(container.cached(Uint32Array, header.starts));
    const lengths = this.own(container.cached(Uint8Array, header.lengths));
    const before = lastAtMost(starts, start - 1);
    let first = before + 1;
    while (first > 0 && starts[first - 1] + lengths[first - 1] > start) first--;
    return { start: first, end: Math.max(first, lastAtMost(starts, end - 1) + 1) };
  }

  /** The text as the editor shows it. Where a file holds several stories, that is the whole file's. */
  text(start = 0, end = this.stored.text.length): string {
    return readText(this.section.container, this.stored.text, start, end);
  }

  /** A stretch of text without its markup, and for any offset in that stretch the offset in the result. */
  plainText({ start, end }: Span): { text: string; offsetOf: (offset: number) => number } {
    const markup = this.section.container.cached(Uint32Array, this.stored.markup);
    const raw = this.text(start, end);
    const sources: number[] = [];
    const targets: number[] = [];
    let text = '';
    for (let bound = lastAtMost(markup, start), at = start; at < end; bound++) {
      const next = Math.min(end, markup[bound + 1] ?? end);
      if (bound % 2) {
        if (/[\r\n]$/.test(text)) at += /^[ \t]*/.exec(raw.slice(at - start, next - start))![0].length;
        sources.push(at);
        targets.push(text.length);
        text += raw.slice(at - start, next - start);
      } else if (/\S/.test(text.slice(-1)) && raw.slice(at - start, next - start).search(SPACING_MARKUP) >= 0)
        text += ' ';
      at = next;
    }
    const offsetOf = (offset: number) => {
      const piece = lastAtMost(sources, offset);
      return piece < 0 ? 0 : Math.min(targets[piece] + offset - sources[piece], targets[piece + 1] ?? text.length);
    };
    return { text, offsetOf };
  }

  positionAt(offset: number): Position {
    const lineStarts = this.lineStarts();
    const line = lastAtMost(lineStarts, offset);
    return { line, character: offset - lineStarts[line] };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  offsetAt({ line, character }: Position): number {
    const lineStarts = this.lineStarts();
    const { length } = this.stored.text;
    return line >= lineStarts.length
      ? length
      : Math.min(lineStarts[line] + character, (lineStarts[line + 1] ?? length + 1) - 1);
  }

  lineStarts(): Uint32Array {
    return this.section.container.cached(Uint32Array, this.stored.text.lineStarts);
  }

  /** Where each citation begins. */
  locusOffsets(): Uint32Array {
    return this.section.container.cached(Uint32Array, this.stored.locusOffsets);
  }

  locusLabel(index: number): string {
    const { container } = this.section;
    const { units, offsets } = this.stored.locusLabels;
    const bounds = container.cached(Uint32Array, offsets);
    return textOf(container.cached(Uint16Array, units), bounds[index], bounds[index + 1]);
  }

  locusAt(offset: number): string | null {
    const index = lastAtMost(this.locusOffsets(), offset);
    return (index >= 0 && this.locusLabel(index)) || null;
  }

  /** Cites a stretch of text; `focus` is the offset of the part of it that matters most. */
  place({ start, end }: Span, focus = start): Place {
    const { id, file, key, view, title, authors, date } = this.info;
    const { digest } = this.stored;
    const range = this.rangeOf({ start, end });
    const citation = this.citation({ start, end }, range);
    const line = this.positionAt(focus).line + 1;
    const locus = this.locusAt(focus);
    return { id, file, key, view, title, authors, date, digest, start, end, range, line, locus, citation };
  }

  /** The citations that a stretch of text touches, in its order. Of more than `most`, only those at its ends. */
  lociOf({ start, end }: Span, most = Infinity): string[] {
    const offsets = this.locusOffsets();
    const [first, last] = [start, Math.max(start, end - 1)].map((offset) => lastAtMost(offsets, offset));
    const count = last - first + 1;
    const indices =
      count > most ? [first, first + 1, last - 1, last] : Array.from({ length: count }, (_, i) => first + i);
    return indices.map((index) => (index < 0 ? '' : this.locusLabel(index))).filter(Boolean);
  }

  private citation(span: Span, { start, end }: Range): string {
    const { title, translators, date, file, ordered } = this.info;
    const version = [translators?.length ? `trans. ${translators.join(' and ')}` : 'translation', date?.year];
    const work = translators ? `${title} (${version.filter(Boolean).join(', ')})` : title;
    const loci = citeLoci(this.lociOf(span, MOST_LINES_SORTED));
    // The pages of word counts are numbered through the scan, covers and all.
    if (loci && !ordered) return `${work}, scan ${loci}`;
    if (loci) return /^[^\s“]+(, \d.*)?$/.test(loci) ? `${work} ${loci}` : `${work}, ${loci}`;
    if (!showsFileLines(file)) return work;
    return `${work}, ${start.line === end.line ? `line ${start.line + 1}` : `lines ${start.line + 1}–${end.line + 1}`}`;
  }

  private own<T extends Uint8Array | Uint32Array>(array: T): T {
    return array.subarray(this.stored.firstToken, this.stored.firstToken + this.info.words) as T;
  }
}
