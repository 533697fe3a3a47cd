import type { Target } from '../searcher';

/** In words. A longer selection is searched for piece by piece. */
const LONGEST_PIECE = 64;

/** The selection in pieces of about equal length, cut between passages. */
export function piecesOf(target: Target): Target[] {
  const length = target.tokens.end - target.tokens.start;
  return cut(target, length / Math.ceil(length / LONGEST_PIECE));
}

/** The selection's lines of verse or sentences, or what it has of each. */
export const passagesOf = (target: Target): Target[] => cut(target, 1);

function cut({ document, tokens }: Target, leastWords: number): Target[] {
  const parts = [];
  for (let start = tokens.start; start < tokens.end;) {
    const last = document.passageOf(start + leastWords - 1);
    const end = Math.min(tokens.end, document.tokensOfPassages(last, last + 1).end);
    parts.push({ document, tokens: { start, end } });
    start = end;
  }
  return parts;
}
