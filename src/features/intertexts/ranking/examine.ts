import { overlaps, type Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { isVerseAt } from '../../../store/verse';
import { measure, type Measures } from '../channels/signals';
import { findCandidates, type Source } from './candidates';
import { buildQuery, type Query } from './query';
import type { WordSpace } from './word-space';

/** A longer selection is searched for piece by piece. */
const LONGEST_PIECE = 64;

/** Passages of a source, about as long as the query, around a central one. */
export interface Stretch {
  document: IndexedDocument;
  centre: number;
  passages: Span;
  tokens: Span;
  isVerse: boolean;
}

/** All that is known of a query's candidates before a blend is chosen. */
export interface Examination extends Measures {
  query: Query;
  stretches: Stretch[];
}

/** The selection in pieces of about equal length, cut between passages. */
export function queriesOf(space: WordSpace, document: IndexedDocument, selected: Span): (() => Query)[] {
  const length = selected.end - selected.start;
  const pieceLength = length / Math.ceil(length / LONGEST_PIECE);
  const pieces = [];
  for (let start = selected.start; start < selected.end;) {
    const first = document.passageOf(start);
    const next = document.passageOf(start + pieceLength - 1) + 1;
    const piece = { start, end: Math.min(selected.end, document.tokensOfPassages(first, next).end) };
    pieces.push(() => buildQuery(space, document, piece, document.passageOf(piece.end - 1) + 1 - first));
    start = piece.end;
  }
  return pieces;
}

/** How many passages a stretch stands for: one of seven lines says much the same when it is moved by a line. */
export const strideOf = ({ passages }: Stretch): number => Math.ceil((passages.end - passages.start) / 4);

export function examine(query: Query, sources: Source[], candidates: number): Examination {
  const length = query.selected.end - query.selected.start;
  const stretches: Stretch[] = [];
  for (const { source, passage } of findCandidates(query, sources, candidates)) {
    const last = stretches.at(-1);
    if (last?.document === source.document && Math.abs(passage - last.centre) < strideOf(last)) continue;
    const stretch = stretchAround(source, passage, query.passages > 1 ? length : 0);
    if (stretch.document !== query.document || !overlaps(stretch.tokens, query.selected)) stretches.push(stretch);
  }
  return { query, stretches, ...measure(query, stretches) };
}

export function stretchAround({ document, passages: allowed }: Source, centre: number, words: number): Stretch {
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
