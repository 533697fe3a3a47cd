import type { Span } from '../../../language/span';
import { Aligner } from './aligner';
import { LooseWords } from './loose-words';
import { SeedIndex, SeedList } from './seeds';
import type { ContextSurprisals } from './surprisal';
import type { Pause, Text } from './text';

/** Words of the target aligned with words of the source. Spans are of positions in their texts. */
export interface Match {
  target: Span;
  source: Span;
  targetPiece: number;
  sourcePiece: number;
  /** Each matched word's position in the target and then in the source: first those that are in order, then loose words. */
  pairs: number[];
  /** The aligner's two scores, and what the loose words add to either. */
  bits: number;
  bitsInContext: number;
  looseBits: number;
}

export interface Search {
  target: Text;
  source: Text;
  inContext?: ContextSurprisals;
  /** Whether the one piece may be matched with the other. */
  allows: (targetPiece: number, sourcePiece: number) => boolean;
}

/** A match is kept if it has this many bits more than it takes to name a place in the source. */
const FLOOR = 5;
/** Chance matches thin out more slowly than their bits promise, so beyond a million words the floor rises twice as fast. */
const LARGE = 20;
/** Loose words are looked for around an alignment that falls short by no more than this. */
const SHORTFALL = 6;

/** Seeds and extends through the whole target. The matches are in the order of its pieces. */
export async function findMatches({ target, source, inContext, allows }: Search, pause: Pause): Promise<Match[]> {
  const index = await SeedIndex.of(source, () => pause(0));
  const [seeds, aligner, loose] = [
    new SeedList(),
    new Aligner(target, source, inContext),
    new LooseWords(target, source),
  ];
  const size = Math.log2(source.wordCount);
  const floor = size + Math.max(0, size - LARGE) + FLOOR;
  const matches: Match[] = [];
  // For each position of the source, where in the target the last alignment through it ended.
  const alignedUntil = new Uint32Array(source.stems.length);
  let targetPiece = 0;

  function extend(inTarget: number, inSource: number): void {
    if (target === source && inTarget === inSource) return;
    const sourcePiece = source.pieceAt(inSource);
    if (!allows(targetPiece, sourcePiece)) return;
    if (alignedUntil[inSource] > inTarget || target.stems[inTarget] !== source.stems[inSource]) return;
    aligner.align(inTarget, inSource);
    const { targets, sources, first, end, bits, bitsInContext } = aligner;
    const last = end - 1;
    if (alignedUntil[sources[last]] > targets[last]) return;
    for (let at = sources[first]; at <= sources[last]; at++) alignedUntil[at] = targets[last] + 1;
    const margin = (bits + bitsInContext) / 2 - floor;
    if (margin < -SHORTFALL || first === last) return;
    const pairs: number[] = [];
    for (let i = first; i < end; i++) pairs.push(targets[i], sources[i]);
    const match: Match = {
      target: { start: targets[first], end: targets[last] + 1 },
      source: { start: sources[first], end: sources[last] + 1 },
      targetPiece,
      sourcePiece,
      pairs,
      bits,
      bitsInContext,
      looseBits: 0,
    };
    loose.addWords(match);
    if (margin + match.looseBits <= 0) return;
    loose.addPhrases(match);
    // A copy has no spare room, and there may be millions.
    match.pairs = pairs.slice();
    matches.push(match);
  }

  await target.scan((start, end, piece) => {
    targetPiece = piece;
    seeds.read(target, start, end);
    index.match(seeds, extend);
  }, pause);
  return matches;
}

/** A search's texts with its matches. */
export interface Matches {
  target: Text;
  source: Text;
  matches: Match[];
}

/** Whether most of the source is among the first `asked` pieces of the target too, and the other way round. */
export function sidesOverlap({ source, target }: Matches, asked: number): boolean {
  const sources = new Set(source.pieces.map(({ document }) => document));
  const shared = target.pieces.slice(0, asked).filter(({ document }) => sources.has(document)).length;
  return 2 * shared > Math.max(sources.size, asked);
}

/** Calls `visit` for each match, with pauses. */
export async function eachMatch(matches: Match[], pause: Pause, visit: (match: Match, index: number) => void) {
  for (let index = 0; index < matches.length; index++) {
    visit(matches[index], index);
    if (index % 1024 === 0) await pause();
  }
}
