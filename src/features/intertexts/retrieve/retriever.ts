import type { Span } from '../../../language/span';
import { lastAtMost } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Section } from '../../../store/section';

/** Some of a document's passages. */
export interface Source {
  document: IndexedDocument;
  passages: Span;
}

export interface Candidate {
  source: Source;
  /** The passage at its centre. */
  passage: number;
  /** In all the sources laid end to end. */
  position: number;
}

/** The first stage of a search: for each group, up to so many passages worth reranking, in the order of its sources. */
export type Retriever = (space: SearchSpace, counts: number[]) => Candidate[][];

/** A source's passages as its section numbers them. */
export interface Member extends Span {
  group: number;
  /** Of its first passage, in all the sources laid end to end. */
  position: number;
  /** What its passages' scores are multiplied by. */
  boost: number;
}

/** Groups of sources in one language, arranged by the sections of the index that hold them. */
export class SearchSpace {
  /** Each with its members in order, and the passages from the first to the last of them. */
  readonly sections = new Map<Section, Span & { members: Member[] }>();
  readonly longestSection: number = 0;
  /** For each group. */
  readonly passageCounts: number[];
  private readonly sources: Source[];
  private readonly positions: number[] = [];

  constructor(
    readonly groups: Source[][],
    boostOf: (document: IndexedDocument) => number = () => 1,
  ) {
    this.sources = groups.flat();
    this.passageCounts = groups.map(() => 0);
    let position = 0;
    for (const [group, sources] of groups.entries()) {
      for (const { document, passages } of sources) {
        const { section, stored } = document;
        const [start, end] = [stored.firstPassage + passages.start, stored.firstPassage + passages.end];
        const part = this.sections.get(section) ?? { start, end, members: [] };
        this.sections.set(section, part);
        part.start = Math.min(part.start, start);
        part.end = Math.max(part.end, end);
        part.members.push({ start, end, group, position, boost: boostOf(document) });
        this.positions.push(position);
        position += end - start;
        this.passageCounts[group] += end - start;
        this.longestSection = Math.max(this.longestSection, end);
      }
    }
    for (const { members } of this.sections.values()) members.sort((a, b) => a.start - b.start);
  }

  candidateAt(position: number): Candidate {
    const index = lastAtMost(this.positions, position);
    const source = this.sources[index];
    return { source, position, passage: source.passages.start + position - this.positions[index] };
  }
}

export const wholeOf = (document: IndexedDocument): Source => ({
  document,
  passages: { start: 0, end: document.stored.passageCount },
});

export const wordsIn = (sources: Source[]): number =>
  sources.reduce((sum, { document, passages }) => {
    if (passages.end - passages.start === document.stored.passageCount) return sum + document.info.words;
    const { start, end } = document.tokensOfPassages(passages.start, passages.end);
    return sum + end - start;
  }, 0);
