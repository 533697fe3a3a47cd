import type { Spot } from '../../context/anchor/anchor';
import { compareText, overlaps, type Span } from '../../language/span';
import type { Match } from './align/matches';
import type { Text } from './align/text';
import { precedes } from './chronology';
import { bestOfEachPlace } from './score/places';
import type { Scored } from './score/score';

/** A quotation, in tokens of its documents. */
export interface Found {
  target: Spot;
  source: Spot;
  /** Each matched word's token in the target, and then in the source. */
  pairs: number[];
  /** Other places that have much the same words. */
  also: Spot[];
  logOdds: number;
  /** Its source is none of those that were asked for: they quote it too. */
  isFromThirdText: boolean;
}

/** A doublet has this share of the best match's bits, or more. */
const DOUBLET = 0.75;
const MOST_DOUBLETS = 12;

export function spotOf(text: Text, piece: number, { start, end }: Span): Spot {
  const first = text.tokenAt(start, piece);
  return { document: text.pieces[piece].document, tokens: { start: first, end: first + end - start } };
}

const bitsOf = ({ bits, looseBits }: Match) => bits + looseBits;

/**
 * Where each of two works is on both sides and their dates do not decide, each was matched with the other. The one
 * direction that is kept is that in which their authors' matches, all together, look more like quotations.
 */
function withOneDirection({ target, source, matches, logOdds }: Scored): Float32Array {
  const [targets, sources] = [target, source].map(({ pieces }) => new Set(pieces.map(({ document }) => document)));
  const totals = new Map<string, number>();
  const undecided: [index: number, quoting: string, quoted: string][] = [];
  matches.forEach(({ targetPiece, sourcePiece }, index) => {
    const [quoting, quoted] = [target.pieces[targetPiece], source.pieces[sourcePiece]];
    if (!sources.has(quoting.document) || !targets.has(quoted.document)) return;
    if (logOdds[index] < -10 || precedes(quoted.document, quoting.document)) return;
    const [first, second] = [quoting, quoted].map(({ author, document }) =>
      quoting.author === quoted.author ? document.info.work : String(author),
    );
    undecided.push([index, first, second]);
    const key = `${first} ${second}`;
    totals.set(key, (totals.get(key) ?? 0) + Math.log1p(Math.exp(Math.min(logOdds[index], 50))));
  });
  const kept = logOdds.slice();
  for (const [index, quoting, quoted] of undecided) {
    const lead = totals.get(`${quoting} ${quoted}`)! - (totals.get(`${quoted} ${quoting}`) ?? 0);
    if ((lead || compareText(quoting, quoted)) < 0) kept[index] = -Infinity;
  }
  return kept;
}

/** One quotation for each place in the target, under its best source, or under a doublet that is certainly earlier. */
export function credited(scored: Scored, leastLogOdds: number): Found[] {
  const { target, source, matches } = scored;
  const logOdds = withOneDirection(scored);
  const documentOf = ({ sourcePiece }: Match) => source.pieces[sourcePiece].document;
  // A doublet may score far less than the best match, for want of others who quote it.
  const groups = bestOfEachPlace(scored, logOdds, leastLogOdds - 2).filter(([best]) => logOdds[best] > leastLogOdds);
  return groups.map((group) => {
    const doublets: Match[] = [];
    for (const match of group.map((index) => matches[index])) {
      if (bitsOf(match) < DOUBLET * bitsOf(matches[group[0]])) continue;
      if (!doublets.some((other) => overlaps(other.source, match.source))) doublets.push(match);
    }
    const first = doublets.reduce((best, match) => (precedes(documentOf(match), documentOf(best)) ? match : best));
    return {
      target: spotOf(target, first.targetPiece, first.target),
      source: spotOf(source, first.sourcePiece, first.source),
      pairs: first.pairs.map((at, i) =>
        i % 2 ? source.tokenAt(at, first.sourcePiece) : target.tokenAt(at, first.targetPiece),
      ),
      also: doublets
        .filter((match) => match !== first)
        .slice(0, MOST_DOUBLETS)
        .map((match) => spotOf(source, match.sourcePiece, match.source)),
      logOdds: logOdds[group[0]],
      isFromThirdText: false,
    };
  });
}
