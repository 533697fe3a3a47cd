import { overlaps, type Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { isVerseAt } from '../../../store/verse';
import type { Query } from '../query/query';
import { expandQuery, placeTerms } from './expansion';
import { postingsRetriever } from './postings';
import { proximityRetriever } from './proximity';
import type { Candidate, SearchSpace, Source } from './retriever';

/** Among fewer candidates than this, one that shares only a theme or a scene would find no place. */
const ROOM_FOR_THEMES = 30;

/** Passages of a source, about as long as the query, around a central one. */
export interface CandidateWindow {
  document: IndexedDocument;
  centre: number;
  passages: Span;
  tokens: Span;
  isVerse: boolean;
}

/** How many candidates each retriever is to give, for each group. */
export interface Effort {
  postings?: number[];
  proximity?: number[];
}

/** How many passages a window stands for: one of seven lines says much the same when it is moved by a line. */
export const strideOf = ({ passages }: CandidateWindow): number => Math.ceil((passages.end - passages.start) / 4);

/** For each group, the windows worth reranking, in the order of the sources. None overlaps the `selection`. */
export function retrieve(
  query: Query,
  space: SearchSpace,
  { postings, proximity }: Effort,
  selection = query.selected,
): CandidateWindow[][] {
  const { selected, passages } = query;
  const { scratch } = query.statistics;
  const words = selected.end - selected.start;
  const lists: Candidate[][][] = [];
  if (postings) {
    const terms = expandQuery(query, Math.max(...postings) >= ROOM_FOR_THEMES);
    lists.push(postingsRetriever(terms, { words, passages }, scratch)(space, postings));
  }
  if (proximity)
    lists.push(
      proximityRetriever(placeTerms(query.statistics, { document: query.document, tokens: selected }), scratch)(
        space,
        proximity,
      ),
    );
  return space.groups.map((_, group) => {
    const windows: CandidateWindow[] = [];
    for (const { source, passage } of lists.flatMap((list) => list[group]).sort((a, b) => a.position - b.position)) {
      const last = windows.at(-1);
      if (last?.document === source.document && Math.abs(passage - last.centre) < strideOf(last)) continue;
      const window = candidateWindow(source, passage, passages > 1 ? words : 0);
      if (window.document !== query.document || !overlaps(window.tokens, selection)) windows.push(window);
    }
    return windows;
  });
}

export function candidateWindow(
  { document, passages: allowed }: Source,
  centre: number,
  words: number,
): CandidateWindow {
  const { firstPassage, firstToken } = document.stored;
  const bounds = document.section.passageBounds();
  const tokenAt = (passage: number) => bounds[firstPassage + passage] - firstToken;
  let [start, end] = [centre, centre + 1];
  while (tokenAt(end) - tokenAt(start) < 0.75 * words && (start > allowed.start || end < allowed.end)) {
    start = Math.max(allowed.start, start - 1);
    end = Math.min(allowed.end, end + 1);
  }
  const isVerse = isVerseAt(document, tokenAt(centre));
  return { document, centre, passages: { start, end }, tokens: { start: tokenAt(start), end: tokenAt(end) }, isVerse };
}
