import { overlaps, type Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { isVerseAt } from '../../../store/verse';
import { buildQuery, type Query, type Target } from '../query/query';
import { Scratch } from '../query/scratch';
import type { TermStatistics } from '../query/term-statistics';
import { expandQuery } from '../retrieve/expansion';
import { postingsRetriever } from '../retrieve/postings';
import type { Source } from '../retrieve/retriever';
import { measure, type Measures } from './signals';

/** A longer selection is searched for piece by piece. */
const LONGEST_PIECE = 64;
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

/** All that is known of a query's candidates before a blend is chosen. */
export interface Examination extends Measures {
  query: Query;
  windows: CandidateWindow[];
}

/** The selection in pieces of about equal length, cut between passages. */
export function queriesOf(statistics: TermStatistics, { document, tokens: selected }: Target): (() => Query)[] {
  const scratch = new Scratch();
  const length = selected.end - selected.start;
  const pieceLength = length / Math.ceil(length / LONGEST_PIECE);
  const pieces = [];
  for (let start = selected.start; start < selected.end;) {
    const first = document.passageOf(start);
    const next = document.passageOf(start + pieceLength - 1) + 1;
    const piece = { start, end: Math.min(selected.end, document.tokensOfPassages(first, next).end) };
    pieces.push(() => buildQuery(statistics, { document, tokens: piece }, scratch));
    start = piece.end;
  }
  return pieces;
}

/** How many passages a window stands for: one of seven lines says much the same when it is moved by a line. */
export const strideOf = ({ passages }: CandidateWindow): number => Math.ceil((passages.end - passages.start) / 4);

export function examine(query: Query, sources: Source[], candidates: number): Examination {
  const length = query.selected.end - query.selected.start;
  const windows: CandidateWindow[] = [];
  const terms = expandQuery(query, candidates >= ROOM_FOR_THEMES);
  const retrieve = postingsRetriever(terms, { words: length, passages: query.passages }, query.scratch);
  for (const { source, passage } of retrieve(sources, candidates)) {
    const last = windows.at(-1);
    if (last?.document === source.document && Math.abs(passage - last.centre) < strideOf(last)) continue;
    const window = candidateWindow(source, passage, query.passages > 1 ? length : 0);
    if (window.document !== query.document || !overlaps(window.tokens, query.selected)) windows.push(window);
  }
  return { query, windows, ...measure(query, windows) };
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
