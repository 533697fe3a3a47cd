import type { Scratch } from '../query/scratch';
import { TopKCollector, type QueryLength } from './collector';
import type { ExpandedTerm } from './expansion';
import type { Retriever } from './retriever';

/**
 * Scores every passage from the postings alone: by the terms in it, and by those in the passages around. The terms
 * are stems of the sources' lexicon, which need not be the query's.
 */
export const postingsRetriever =
  (terms: ExpandedTerm[], length: QueryLength, scratch: Scratch): Retriever =>
  (space, counts) => {
    const kept = counts.map((count, group) => Math.min(count, space.passageCounts[group]));
    const collector = new TopKCollector(terms, length, space.longestSection, kept, scratch);
    for (const [section, part] of space.sections) {
      const members = part.members.filter(({ group }) => kept[group]);
      if (!members.length) continue;
      collector.count(section, { start: members[0].start, end: members.at(-1)!.end });
      for (const member of members) collector.keepBest(member);
    }
    return kept.map((_, group) => collector.bestPositions(group).map((position) => space.candidateAt(position)));
  };
