import type { Span } from '../../../language/span';
import { lastAtMost } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';

/** Some of a document's passages. */
export interface Source {
  document: IndexedDocument;
  passages: Span;
}

export interface Candidate {
  source: Source;
  /** The passage at its centre. */
  passage: number;
}

/** The first stage of a search: the `count` passages most worth reranking, in the order of the sources. */
export type Retriever = (sources: Source[], count: number) => Candidate[];

/** The passages at some positions in the sources laid end to end. */
export function candidatesAt(sources: Source[], positions: number[]): Candidate[] {
  let total = 0;
  const starts = sources.map(
    ({ passages }) => (total += passages.end - passages.start) - (passages.end - passages.start),
  );
  return positions.map((position) => {
    const index = lastAtMost(starts, position);
    return { source: sources[index], passage: sources[index].passages.start + position - starts[index] };
  });
}
