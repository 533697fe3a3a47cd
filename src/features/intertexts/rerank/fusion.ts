import { groupBy } from '../../../base/group-by';
import { distanceFrom } from '../../../language/span';
import { sum } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import { distinct, type Hit } from './hits';

/** A part's hits compete with so many of its best. */
const RIVALS = 20;
/** How far a part's scores are measured against its rivals', so that a line of plain words has its turn too. */
const NORMALISATION = 0.5;
/** In log odds, for each part, times the logarithm of a hit's place among those for the same part. */
const FURTHER_FOR_A_PART = 0.15;
/** A window gains ln(1 + this × the probability of a part's hit within it). */
const SUPPORT = 30;

const documentOf = ({ window }: Hit) => window.document;
const bestFirst = <Item extends Hit>(hits: Item[]) => hits.sort((a, b) => b.score - a.score);

/** Scores are log odds, so less this they are log probabilities. */
function logTotalOdds(hits: Hit[]): number {
  const best = hits[0]?.score ?? 0;
  return best + Math.log(sum(distinct(hits, RIVALS).map(({ score }) => Math.exp(score - best))));
}

/** The hits of several lines or sentences in one list, in which each one's best comes early and none fills the list. */
export function mergeParts<Item extends Hit>(parts: Item[][]): Item[] {
  const discount = Math.max(1, FURTHER_FOR_A_PART * parts.length);
  return bestFirst(
    parts.flatMap((hits) => {
      const offset = NORMALISATION * logTotalOdds(hits);
      return distinct(hits).map((hit, rank) => ({ ...hit, score: hit.score - offset - discount * Math.log1p(rank) }));
    }),
  );
}

const holds = ({ window }: Hit, part: Hit) =>
  window.document === part.window.document && !distanceFrom(window.passages, part.window.centre);

/**
 * A window that holds good matches for several of its piece's lines is likelier to be the model of them all. One that
 * holds the best match of another piece's line is left out, since it would take that match's place and not show it.
 */
function withSupport<Item extends Hit>(piece: Item[], parts: Hit[][], bests: Map<IndexedDocument, Hit[]>): Item[] {
  const isOwn = ({ query }: Hit) => !distanceFrom(piece[0].query.selected, query.selected.start);
  const own = parts
    .filter(([best]) => best && piece.length && isOwn(best))
    .map((hits) => ({ total: logTotalOdds(hits), byDocument: groupBy(hits, documentOf) }));
  return piece
    .filter((hit) => !bests.get(documentOf(hit))?.some((best) => holds(hit, best) && !isOwn(best)))
    .map((hit) => {
      const gains = own.map(({ total, byDocument }) => {
        const best = byDocument.get(documentOf(hit))?.find((part) => holds(hit, part));
        return best ? Math.log1p(SUPPORT * Math.exp(best.score - total)) : 0;
      });
      return { ...hit, score: hit.score + sum(gains) };
    });
}

/**
 * One group's results, from the hits of the selection's `pieces` and of its `parts`. The two lists' scores are on
 * different scales, so each becomes the reciprocal of its rank, and the pieces take one place in `spacing`.
 */
export function fuse<Item extends Hit>(pieces: Item[][], parts: Item[][], spacing: number): Item[] {
  if (!parts.length) return distinct(bestFirst(pieces.flat()));
  const bests = groupBy(
    parts.flatMap((hits) => hits.slice(0, 1)),
    documentOf,
  );
  const whole = distinct(bestFirst(pieces.flatMap((piece) => withSupport(piece, parts, bests))));
  const byRank = (hits: Item[], every: number) =>
    hits.map((hit, rank) => ({ ...hit, score: 1 / ((rank + 1) * every) }));
  const both = bestFirst([...byRank(distinct(mergeParts(parts)), 1), ...byRank(whole, spacing)]);
  return distinct(both, Infinity, ({ passages }) => [passages.start, passages.end - 1]);
}
