import type { Call } from '../../context/call';
import type { Span } from '../../language/span';
import { bodiesOf } from '../../models/boilerplate';
import type { Match, Matches } from './align/matches';
import type { Text } from './align/text';
import { AuthorCounts } from './score/author-counts';

/** In words, at each end of a text. One that is under three times as long has no edges. */
const EDGE = 30;
/** Words at an edge are a formula if so many authors have them at the same edge. */
const LEAST_AUTHORS = 3;

/** Leaves out matches that lie mostly in the notices that publishers add to many of the source's texts. */
export async function withoutBoilerplate(call: Call, { source, matches }: Matches): Promise<Match[]> {
  const documents = new Set(source.pieces.map(({ document }) => document));
  const works = (await call.corpus()).works.filter((work) => work.documents.some((each) => documents.has(each)));
  const bodyOf = await bodiesOf(works, call.job);
  const bodies: Span[] = [];
  return matches.filter(({ source: { start, end }, sourcePiece }) => {
    const body = (bodies[sourcePiece] ??= bodyOf(source.pieces[sourcePiece].document));
    const middle = source.tokenAt((start + end) >>> 1, sourcePiece);
    return middle >= body.start && middle < body.end;
  });
}

/** An odd number for each piece's opening, an even one for its close, and 0 for a span that is in neither. */
function edgeOf(text: Text, piece: number, { start, end }: Span): number {
  const whole = text.spanOf(piece);
  if (whole.end - whole.start < 3 * EDGE) return 0;
  if (end <= whole.start + EDGE) return 2 * piece + 1;
  return start >= whole.end - EDGE ? 2 * piece + 2 : 0;
}

/**
 * For works that are traced among themselves: leaves out the salutations and closing notices that many of them share,
 * each in slightly different words.
 */
export function withoutEdgeFormulas({ target, source, matches }: Matches): Match[] {
  const [atTarget, atSource] = [new AuthorCounts(), new AuthorCounts()];
  const edgesOf = (match: Match) => [
    edgeOf(target, match.targetPiece, match.target),
    edgeOf(source, match.sourcePiece, match.source),
  ];
  for (const match of matches) {
    const [inTarget, inSource] = edgesOf(match);
    if (!inTarget || !inSource || inTarget % 2 !== inSource % 2) continue;
    atTarget.add(inTarget, source.pieces[match.sourcePiece].author);
    atSource.add(inSource, target.pieces[match.targetPiece].author);
  }
  return matches.filter((match) => {
    const [inTarget, inSource] = edgesOf(match);
    return Math.max(atTarget.of(inTarget), atSource.of(inSource)) < LEAST_AUTHORS;
  });
}
