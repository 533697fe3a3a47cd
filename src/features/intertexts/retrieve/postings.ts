import type { Span } from '../../../language/span';
import type { Section } from '../../../store/section';
import type { Scratch } from '../query/scratch';
import { TopKCollector, type QueryLength } from './collector';
import type { ExpandedTerm } from './expansion';
import { candidatesAt, type Retriever } from './retriever';

/**
 * Scores every passage from the postings alone: by the terms in it, and by those in the passages around. The terms
 * are stems of the sources' lexicon, which need not be the query's.
 */
export const postingsRetriever =
  (terms: ExpandedTerm[], length: QueryLength, scratch: Scratch): Retriever =>
  (sources, count) => {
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

    const collector = new TopKCollector(length, longest, Math.min(count, total), scratch);
    for (const [section, group] of bySection) {
      collector.count(section, group, terms);
      for (const { passages, position } of group.members) collector.keepBest(passages, position);
    }
    return candidatesAt(sources, collector.bestPositions());
  };
