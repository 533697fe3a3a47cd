import type { Spot } from '../../context/anchor/anchor';
import { writtenBetween } from '../../corpus/dates';
import type { IndexedDocument } from '../../store/document';
import { findMatches, type Match } from './align/matches';
import { Text, type Pause, type Piece } from './align/text';
import { precedes } from './chronology';
import { spotOf, type Found } from './credit';
import { affinities } from './score/register';

/** Of a quotation's words, by their bits, that a third text must have too. */
const LEAST_SHARE = 0.8;
/** Where dates do not decide: the bits by which all the words in question must be more its author's than the source's. */
const AT_HOME = { inAll: 8, aWord: 0.4 };

interface Candidates {
  source: Text;
  /** The corpus's documents that are not among the source's. */
  documents: IndexedDocument[];
  targets: Set<IndexedDocument>;
  pieceOf: (document: IndexedDocument) => Piece;
}

/**
 * Credits a quotation to a third text where the source, too, has its words from there. That text is certainly earlier
 * than the source; or else the dates allow it, it is no target, and the words are typical of it and not of the source.
 */
export async function creditThirdTexts(found: Found[], candidates: Candidates, pause: Pause): Promise<Found[]> {
  const { source, documents, targets, pieceOf } = candidates;
  const latest = source.pieces.reduce(
    (year, { document }) => Math.max(year, writtenBetween(document.info)[1]),
    -Infinity,
  );
  const lastBegun = source.pieces.reduce(
    (year, { document }) => Math.max(year, writtenBetween(document.info)[0]),
    -Infinity,
  );
  const possible = documents.filter((document) => {
    const [from, to] = writtenBetween(document.info);
    return targets.has(document) ? to < lastBegun : from <= latest;
  });
  if (!possible.length || !found.length) return found;

  // The quotations are indexed and the third texts read past them, so here each has the other's usual name.
  const pieceAt = ({ document, tokens }: Spot) => ({ ...pieceOf(document), tokens });
  const quotations = await Text.read(
    source.words,
    found.map(({ target }) => pieceAt(target)),
    pause,
  );
  const third = await Text.read(source.words, possible.map(pieceOf), pause);
  const allows = (thirdPiece: number, quotation: number) => {
    const [document, { source: quoted, target }] = [possible[thirdPiece], found[quotation]];
    if (third.pieces[thirdPiece].author === quotations.pieces[quotation].author) return false;
    if (precedes(target.document, document)) return false;
    return targets.has(document) ? precedes(document, quoted.document) : !precedes(quoted.document, document);
  };
  const shareOf = ({ sourcePiece, pairs }: Match) => {
    const shift = quotations.spanOf(sourcePiece).start - found[sourcePiece].target.tokens.start;
    const own = found[sourcePiece].pairs.filter((_, i) => i % 2 === 0).map((token) => token + shift);
    const shared = new Set(pairs.filter((_, i) => i % 2));
    const bits = (positions: number[]) =>
      positions.reduce((sum, at) => sum + source.words.surprisals[quotations.stems[at]], 0);
    return bits(own.filter((at) => shared.has(at))) / bits(own);
  };
  const matches = (await findMatches({ target: third, source: quotations, allows }, pause))
    .filter((match) => shareOf(match) >= LEAST_SHARE)
    .sort((a, b) => b.bits - a.bits);

  const pieces = new Map(source.pieces.map(({ document }, piece) => [document, piece]));
  const inSource = matches.map((match): Match => {
    const { source: quoted, pairs } = found[match.sourcePiece];
    const sourcePiece = pieces.get(quoted.document)!;
    return { ...match, sourcePiece, pairs: pairs.map((token) => token + source.spanOf(sourcePiece).start) };
  });
  const [ofThird, ofSource] = [
    await affinities(third, matches, 0, pause),
    await affinities(source, inSource, 1, pause),
  ];

  const leads = new Map<number, number>();
  matches.forEach(({ targetPiece, pairs }, at) => {
    const { author } = third.pieces[targetPiece];
    leads.set(author, (leads.get(author) ?? 0) + ofThird[at] - ofSource[at] - (AT_HOME.aWord * pairs.length) / 2);
  });

  const credited = [...found];
  matches.forEach(({ targetPiece: thirdPiece, sourcePiece: index, pairs, ...match }) => {
    const [document, before, now] = [possible[thirdPiece], found[index], credited[index]];
    const isAtHome = leads.get(third.pieces[thirdPiece].author)! > AT_HOME.inAll;
    if (!precedes(document, now.source.document) && (now !== before || !isAtHome)) return;
    credited[index] = {
      ...before,
      target: spotOf(quotations, index, match.source),
      source: spotOf(third, thirdPiece, match.target),
      pairs: pairs.map((_, i) =>
        i % 2 ? third.tokenAt(pairs[i - 1], thirdPiece) : quotations.tokenAt(pairs[i + 1], index),
      ),
      also: [before.source, ...before.also],
      isFromThirdText: true,
    };
  });
  return credited;
}
