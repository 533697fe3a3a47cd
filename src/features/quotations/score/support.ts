import { overlaps } from '../../../language/span';
import { sum } from '../../../numeric/arrays';
import { eachMatch, type Match, type Matches } from '../align/matches';
import type { Pause } from '../align/text';
import { AuthorCounts } from './author-counts';

/** Log₂ of the size in words of the blocks into which a text is cut. A block's neighbourhood is two more on each side. */
const BLOCKS = { region: 9, book: 12, target: 5 };
const NEIGHBOURS = [-2, -1, 0, 1, 2];
/** In words of the source. */
const SAME_PASSAGE = 200;
/** Another author's match counts from this log-odds up to that. */
const PEER = { least: -1, most: 5 };

/**
 * What the likely quotations say of each match, since quoting is concentrated: whether others quote its words and
 * its part of the source, whether its work quotes much, and whether it quotes other words of the passage nearby.
 * How much is usual is learnt from the first `asked` pieces.
 */
export async function supportFeatures(
  found: Matches,
  asked: number,
  logOdds: Float32Array,
  likely: Match[],
  pause: Pause,
) {
  const { target, matches } = found;
  const authorOf = (match: Match) => target.pieces[match.targetPiece].author;
  const [regions, books] = [new AuthorCounts(), new AuthorCounts()];
  const inTarget = new Map<number, Match[]>();
  const [likelyIn, matchesIn] = [new Uint32Array(target.pieces.length), new Uint32Array(target.pieces.length)];
  for (const { targetPiece } of matches) matchesIn[targetPiece]++;
  await eachMatch(likely, pause, (match) => {
    likelyIn[match.targetPiece]++;
    for (const step of NEIGHBOURS) {
      regions.add((match.source.start >> BLOCKS.region) + step, authorOf(match));
      books.add((match.source.start >> BLOCKS.book) + step, authorOf(match));
      const block = (match.target.start >> BLOCKS.target) + step;
      (inTarget.get(block) ?? inTarget.set(block, []).get(block)!).push(match);
    }
  });

  const usualShare = sum(likelyIn.subarray(0, asked)) / sum(matchesIn.subarray(0, asked));
  const column = () => new Float32Array(matches.length);
  const [region, book, nearby, habit] = [column(), column(), column(), column()];
  await eachMatch(matches, pause, (match, index) => {
    const { source, target: span, targetPiece } = match;
    region[index] = Math.log2(1 + regions.others(source.start >> BLOCKS.region, authorOf(match)));
    book[index] = Math.log2(1 + books.others(source.start >> BLOCKS.book, authorOf(match)));
    habit[index] = Math.log2((likelyIn[targetPiece] + 3) / (matchesIn[targetPiece] * usualShare + 3));
    const isNear = (other: Match) =>
      !overlaps(other.target, span) &&
      !overlaps(other.source, source) &&
      Math.abs(other.source.start - source.start) < SAME_PASSAGE;
    nearby[index] = Number(inTarget.get(span.start >> BLOCKS.target)?.some(isNear) ?? false);
  });
  return { region, book, nearby, habit, peer: await peers(found, logOdds, pause) };
}

/**
 * For each match, the root of the mean over its source's words of the best log-odds that another author's match gives them. It is
 * weighted by the match's second rarest word, since an everyday phrase gains little from a famous verse that holds it.
 */
async function peers({ target, source, matches }: Matches, logOdds: Float32Array, pause: Pause) {
  const { length } = source.stems;
  // For each position of the source: the best match's strength and author, and the best by any other author.
  const [best, bestAuthor, second] = [
    new Float32Array(length),
    new Int32Array(length).fill(-1),
    new Float32Array(length),
  ];
  await eachMatch(matches, pause, ({ source: { start, end }, targetPiece }, index) => {
    const strength = Math.min(logOdds[index], PEER.most) - PEER.least;
    const { author } = target.pieces[targetPiece];
    for (let at = start; strength > 0 && at < end; at++) {
      if (author !== bestAuthor[at]) second[at] = Math.max(second[at], Math.min(best[at], strength));
      if (strength <= best[at]) continue;
      best[at] = strength;
      bestAuthor[at] = author;
    }
  });
  const peer = new Float32Array(matches.length);
  await eachMatch(matches, pause, ({ source: { start, end }, targetPiece, pairs }, index) => {
    const { author } = target.pieces[targetPiece];
    let [total, rarest, next] = [0, 0, 0];
    for (let at = start; at < end; at++) total += bestAuthor[at] === author ? second[at] : best[at];
    for (let i = 1; total && i < pairs.length; i += 2) {
      const bits = source.words.surprisals[source.stems[pairs[i]]];
      next = Math.max(next, Math.min(rarest, bits));
      rarest = Math.max(rarest, bits);
    }
    peer[index] = Math.sqrt(((total / (end - start)) * next) / 10);
  });
  return peer;
}
