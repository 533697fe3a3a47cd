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
    const collector = new TopKCollector(length, space.longestSection, kept, scratch);
    for (const [section, part] of space.sections) {
      if (!part.members.some(({ group }) => kept[group])) continue;
      collector.count(section, part, terms);
      for (const member of part.members) collector.keepBest(member);
    }
    return kept.map((_, group) => collector.bestPositions(group).map((position) => space.candidateAt(position)));
  };
