import { CAPITALISED } from '../../../language/tokens';
import { isAlwaysCapital } from '../../../models/proper-names';
import type { Piece } from '../passages';
import type { Terms } from '../wording/terms';

/** So many uses show how a text spells a term. */
const ENOUGH_USES = 7;
/** Two n-grams that overlap are listed within so many places of each other. */
const NEARBY = 12;

/**
 * A use of each wanted term, spelt as the pieces mostly spell it. A term has none if it is always a fragment of a
 * commoner `telling` phrase, as "War II" is of "World War".
 */
export function examplesOf(terms: Terms, wanted: number[], pieces: Piece[], telling: Set<number>): Map<number, Piece> {
  const uses = new Map(wanted.map((term) => [term, [] as Piece[]]));
  for (const piece of pieces) {
    const found = terms.read(piece);
    const pieceAt = (at: number) => {
      const end = piece.start + terms.placeAt(at) + 1;
      return { document: piece.document, start: end - terms.gramAt(at).length, end };
    };
    const isFragment = (at: number, { start, end }: Piece) => {
      const first = Math.max(0, at - NEARBY);
      return found.subarray(first, at + NEARBY).some((term, step) => {
        const other = term < found[at] && telling.has(term) && pieceAt(first + step);
        return other && other.start < end && start < other.end && (other.start < start || end < other.end);
      });
    };
    for (const [term, own] of uses)
      for (let at = -1; own.length < ENOUGH_USES && (at = found.indexOf(term, at + 1)) >= 0;)
        if (!isFragment(at, pieceAt(at))) own.push(pieceAt(at));
  }
  return new Map([...uses].flatMap(([term, own]) => (own.length ? [[term, usualSpelling(own)]] : [])));
}

/** A capital counts only inside a sentence. */
function usualSpelling(uses: Piece[]): Piece {
  const flagsOf = ({ document, start }: Piece) => document.flags()[start];
  const inside = uses.filter((use) => !isAlwaysCapital(flagsOf(use)));
  inside.sort((a, b) => (flagsOf(a) & CAPITALISED) - (flagsOf(b) & CAPITALISED));
  return inside.at((inside.length - 1) >> 1) ?? uses[0];
}
