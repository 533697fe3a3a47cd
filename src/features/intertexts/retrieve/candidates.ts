import { overlaps, type Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { isVerseAt } from '../../../store/verse';
import type { Query } from '../query/query';
import { BREADTHS, expandQuery, placeTerms, type Breadth } from './expansion';
import { phraseRetriever } from './phrase';
import { postingsRetriever } from './postings';
import { proximityRetriever } from './proximity';
import type { Candidate, SearchSpace, Source } from './retriever';

/** Among fewer candidates than this, one that shares only a theme or a scene would find no place. */
const ROOM_FOR_THEMES = 30;
/** In words: a selection no longer than this may be a phrase that is looked for as it stands. */
const LONGEST_PHRASE = 8;

/** Passages of a source, about as long as the query, around a central one. */
export interface CandidateWindow {
  document: IndexedDocument;
  centre: number;
  passages: Span;
  tokens: Span;
  isVerse: boolean;
  /** Whether it was found to hold all of a short selection, word for word. */
  isVerbatim?: boolean;
}

/** How many candidates each retriever is to give, for each group. */
export interface Effort {
  postings?: number[];
  proximity?: number[];
  phrase?: number[];
  /** Of the query whose postings are read. */
  breadth?: Breadth;
}

/** How many passages a window stands for: one of seven lines says much the same when it is moved by a line. */
export const strideOf = ({ passages }: CandidateWindow): number => Math.ceil((passages.end - passages.start) / 4);

/** For each group, the windows worth reranking, in the order of the sources. None overlaps the `selection`. */
export function retrieve(
  query: Query,
  space: SearchSpace,
  { postings, proximity, phrase, breadth = BREADTHS.usual }: Effort,
  selection = query.selected,
): CandidateWindow[][] {
  const { selected, passages } = query;
  const { scratch } = query.statistics;
  const words = selected.end - selected.start;
  const lists: Candidate[][][] = [];
  if (postings) {
    const terms = expandQuery(query, Math.max(...postings) < ROOM_FOR_THEMES ? BREADTHS.narrow : breadth);
    lists.push(postingsRetriever(terms, { words, passages }, scratch)(space, postings));
  }
  if (proximity)
    lists.push(
      proximityRetriever(placeTerms(query.statistics, { document: query.document, tokens: selected }), scratch)(
        space,
        proximity,
      ),
    );
  const verbatim =
    phrase && words > 1 && words <= LONGEST_PHRASE
      ? phraseRetriever(query.statistics.lexicon, query.forms.subarray(selected.start, selected.end))(space, phrase)
      : [];
  const verbatimAt = new Set(verbatim.flat().map(({ position }) => position));
  return space.groups.map((_, group) => {
    const windows: CandidateWindow[] = [];
    const candidates = [...lists, verbatim].flatMap((list) => list[group] ?? []);
    for (const { source, passage, position } of candidates.sort((a, b) => a.position - b.position)) {
      const last = windows.at(-1);
      if (last?.document === source.document && Math.abs(passage - last.centre) < strideOf(last)) continue;
      const window = candidateWindow(source, passage, passages > 1 ? words : 0);
      window.isVerbatim = verbatimAt.has(position);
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
