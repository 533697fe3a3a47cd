import { PairTable } from '../../../numeric/pair-table';
import { eachMatch, type Match, type Matches } from '../align/matches';
import { CONTENT, type Pause } from '../align/text';

/** Log₂ of the size in words of the blocks into which a text is cut. A block's neighbourhood is two more on each side. */
const BLOCKS = { region: 9, target: 5 };
const NEIGHBOURS = [-2, -1, 0, 1, 2];
/** In words of the source. */
const SAME_PASSAGE = 200;
/** Another author's match counts from this log-odds up to that. */
const PEER = { least: -1, most: 5 };
/** Log₂ of the number of authors beyond which a phrase is more an idiom than a favourite quotation. */
const MANY_AUTHORS = 3;

/** Counts the distinct authors for each key. */
class AuthorCounts {
  private readonly seen = new PairTable();
  private readonly counts = new PairTable();

  add(key: number, author: number): void {
    if (this.seen.add(key, author, 1) === 1) this.counts.add(key, 0, 1);
  }

  others(key: number, author: number): number {
    return Math.max(0, this.counts.find(key, 0)) - Number(this.seen.find(key, author) > 0);
  }
}

/** For each match, log₂ of how many more independent authors use its phrase than a quotation is likely to have. */
export async function commonness({ target, source, matches }: Matches, pause: Pause): Promise<Float32Array> {
  const [phrases, authors] = [new PairTable(), new AuthorCounts()];
  const phraseOf = new Uint32Array(matches.length);
  await eachMatch(matches, pause, ({ source: span, targetPiece }, index) => {
    let [first, last] = [span.start, span.end - 1];
    while (first < last && !(source.flags[first] & CONTENT)) first++;
    while (first < last && !(source.flags[last] & CONTENT)) last--;
    phraseOf[index] = first < last ? phrases.intern(first, last) : phrases.intern(span.start, span.end - 1);
    authors.add(phraseOf[index], target.pieces[targetPiece].author);
  });
  return Float32Array.from(phraseOf, (phrase) => Math.max(0, Math.log2(authors.others(phrase, -1)) - MANY_AUTHORS));
}

/**
 * What the likely quotations say of each match, since quoting is concentrated: whether others quote its words and
 * its region of the source, whether its work quotes much, and whether it quotes the same passage nearby.
 */
export async function supportFeatures(found: Matches, logOdds: Float32Array, likely: Match[], pause: Pause) {
  const { target, matches } = found;
  const authorOf = (match: Match) => target.pieces[match.targetPiece].author;
  const regions = new AuthorCounts();
  const inTarget = new Map<number, Match[]>();
  const [likelyIn, matchesIn] = [new Uint32Array(target.pieces.length), new Uint32Array(target.pieces.length)];
  for (const { targetPiece } of matches) matchesIn[targetPiece]++;
  await eachMatch(likely, pause, (match) => {
    likelyIn[match.targetPiece]++;
    for (const step of NEIGHBOURS) {
      regions.add((match.source.start >> BLOCKS.region) + step, authorOf(match));
      const block = (match.target.start >> BLOCKS.target) + step;
      (inTarget.get(block) ?? inTarget.set(block, []).get(block)!).push(match);
    }
  });

  const column = () => new Float32Array(matches.length);
  const [region, nearby, habit] = [column(), column(), column()];
  await eachMatch(matches, pause, (match, index) => {
    const { source, target: span, targetPiece } = match;
    region[index] = Math.log2(1 + regions.others(source.start >> BLOCKS.region, authorOf(match)));
    habit[index] = Math.log2(
      (likelyIn[targetPiece] + 3) / ((matchesIn[targetPiece] * likely.length) / matches.length + 3),
    );
    const isNear = (other: Match) =>
      (other.target.end <= span.start || other.target.start >= span.end) &&
      Math.abs(other.source.start - source.start) < SAME_PASSAGE;
    nearby[index] = Number(inTarget.get(span.start >> BLOCKS.target)?.some(isNear) ?? false);
  });
  return { region, nearby, habit, peer: await peers(found, logOdds, pause) };
}

/**
 * For each match, the mean over its source's words of the best log-odds that another author's match gives them. It is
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
    let [sum, rarest, next] = [0, 0, 0];
    for (let at = start; at < end; at++) sum += bestAuthor[at] === author ? second[at] : best[at];
    for (let i = 1; sum && i < pairs.length; i += 2) {
      const bits = source.words.surprisals[source.stems[pairs[i]]];
      next = Math.max(next, Math.min(rarest, bits));
      rarest = Math.max(rarest, bits);
    }
    peer[index] = ((sum / (end - start)) * next) / 10;
  });
  return peer;
}
