import type { Span } from '../../language/span';
import { BEGINS_SENTENCE } from '../../language/tokens';
import { chunksOfAtMost } from '../../models/topics/chunks';
import type { IndexedDocument } from '../../store/document';
import type { Place } from '../../store/place';
import type { Work } from '../../store/works';
import { passagesOf } from './comparison/comparison';

const PASSAGE_WORDS = 512;

export type DatedWork = Work & { year: number };

/** A run of a document's tokens. */
export interface Piece extends Span {
  document: IndexedDocument;
}

/** The passages of some works, numbered in order. */
export class Passages {
  /** Those that have a passage. */
  readonly works: DatedWork[] = [];
  readonly first: Uint32Array;
  readonly workOf: Uint32Array;
  /** In words. */
  readonly longest: number;
  private readonly parts: Uint32Array;
  private readonly starts: Uint32Array;
  private readonly ends: Uint32Array;

  constructor(works: DatedWork[], cut: (document: IndexedDocument) => Span[]) {
    const [first, workOf, parts, starts, ends]: number[][] = [[0], [], [], [], []];
    for (const work of works) {
      work.documents.forEach((document, part) => {
        for (const { start, end } of cut(document)) {
          workOf.push(this.works.length);
          parts.push(part);
          starts.push(start);
          ends.push(end);
        }
      });
      if (workOf.length === first[first.length - 1]) continue;
      first.push(workOf.length);
      this.works.push(work);
    }
    [this.first, this.workOf, this.parts, this.starts, this.ends] = [first, workOf, parts, starts, ends].map((list) =>
      Uint32Array.from(list),
    );
    this.longest = ends.reduce((most, end, passage) => Math.max(most, end - starts[passage]), 0);
  }

  get count(): number {
    return this.workOf.length;
  }

  piece(passage: number): Piece {
    const document = this.works[this.workOf[passage]].documents[this.parts[passage]];
    return { document, start: this.starts[passage], end: this.ends[passage] };
  }

  piecesOf(work: number): Piece[] {
    return passagesOf(this, work).map((passage) => this.piece(passage));
  }

  words(passage: number): number {
    return this.ends[passage] - this.starts[passage];
  }
}

export const spansOf = (bounds: Uint32Array): Span[] =>
  Array.from(bounds.subarray(1), (end, index) => ({ start: bounds[index], end }));

/** The sentence break nearest the middle that leaves neither half longer than `longest`. */
export function middleBreak({ document, start, end }: Piece, longest: number): number | undefined {
  const flags = document.flags();
  const middle = (start + end) >> 1;
  const fits = (at: number) => at > start && at < end && Math.max(at - start, end - at) <= longest;
  for (let step = 0; step < end - middle; step++) {
    for (const at of [middle - step, middle + step]) if (flags[at] & BEGINS_SENTENCE && fits(at)) return at;
  }
}

/** Up to 512 words, cut at sentence breaks. The last two share their words evenly, since a scrap would score wildly. */
export function shortPassages(document: IndexedDocument): Span[] {
  const bounds = chunksOfAtMost(document, PASSAGE_WORDS);
  const last = bounds.length - 1;
  if (last > 1)
    bounds[last - 1] =
      middleBreak({ document, start: bounds[last - 2], end: bounds[last] }, PASSAGE_WORDS) ?? bounds[last - 1];
  return spansOf(bounds);
}

/** A document's tokens without its boilerplate. */
export type BodyOf = (document: IndexedDocument) => Span;

/** The parts of some spans that lie in `body`. */
export const within = (body: Span, spans: Span[]): Span[] =>
  spans
    .map(({ start, end }) => ({ start: Math.max(start, body.start), end: Math.min(end, body.end) }))
    .filter(({ start, end }) => start < end);

export const placeOf = (piece: Piece): Place => piece.document.place(piece.document.spanOfTokens(piece));

export const textOfPiece = (piece: Piece): string =>
  piece.document.plainText(piece.document.spanOfTokens(piece)).text.replace(/\s+/g, ' ');
