import type { Span } from '../../../language/span';
import { lastAtMost } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Section } from '../../../store/section';
import { probesOf } from './probes';
import type { Query } from './query';
import { Tally } from './tally';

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

/** Among fewer candidates than this, one that shares only a theme or a scene would find no place. */
const ROOM_FOR_THEMES = 30;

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

/**
 * The passages worth a close look, in the order of the sources. Each gets a quick score from the postings alone: the
 * query's words and their relatives in the passage, plus the words of its surroundings and its theme in those around.
 */
export function findCandidates(query: Query, sources: Source[], count: number): Candidate[] {
  const bySection = new Map<Section, Span & { members: { passages: Span; position: number }[] }>();
  let total = 0;
  let longest = 0;
  for (const { document, passages } of sources) {
    const { section, stored } = document;
    const [start, end] = [stored.firstPassage + passages.start, stored.firstPassage + passages.end];
    const group = bySection.get(section) ?? { start, end, members: [] };
    group.start = Math.min(group.start, start);
    group.end = Math.max(group.end, end);
    group.members.push({ passages: { start, end }, position: total });
    bySection.set(section, group);
    total += end - start;
    longest = Math.max(longest, end);
  }

  const probes = probesOf(query, count >= ROOM_FOR_THEMES);
  const tally = new Tally(query, longest, Math.min(count, total));
  for (const [section, group] of bySection) {
    tally.count(section, group, probes);
    for (const { passages, position } of group.members) tally.keepBest(passages, position);
  }
  return candidatesAt(sources, tally.bestPositions());
}
