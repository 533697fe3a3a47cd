import type { Span } from '../../../language/span';
import { PairTable } from '../../../numeric/pair-table';
import { eachMatch, type Matches } from '../align/matches';
import { CONTENT, type Pause, type Text } from '../align/text';
import { AuthorCounts } from './author-counts';

/** Log₂ of the number of authors beyond which a phrase is more an idiom than a favourite quotation. */
const MANY_AUTHORS = 3;

/** Numbers spans by their first and last content words, so that "the" or "and" at an end makes no new phrase. */
function phraseId(phrases: PairTable, { flags }: Text, { start, end }: Span): number {
  let [first, last] = [start, end - 1];
  while (first < last && !(flags[first] & CONTENT)) first++;
  while (first < last && !(flags[last] & CONTENT)) last--;
  return first < last ? phrases.intern(first, last) : phrases.intern(start, end - 1);
}

/**
 * What tells a set phrase from a quotation, in log₂ of the independent authors who use it and of the source's places
 * that have it. One that is frequent on both sides is a `formula`. Quotation marks say less the more authors use it,
 * since titles and catchwords have them too.
 */
export async function setPhraseFeatures({ target, source, matches }: Matches, marks: Float32Array, pause: Pause) {
  const [inSource, inTarget, authorCounts] = [new PairTable(), new PairTable(), new AuthorCounts()];
  const ids = () => new Uint32Array(matches.length);
  const [phraseOf, useOf, placeCounts] = [ids(), ids(), ids()];
  await eachMatch(matches, pause, (match, index) => {
    authorCounts.add(
      (phraseOf[index] = phraseId(inSource, source, match.source)),
      target.pieces[match.targetPiece].author,
    );
    placeCounts[(useOf[index] = phraseId(inTarget, target, match.target))]++;
  });
  const authors = marks.map((_, index) => Math.log2(authorCounts.of(phraseOf[index])));
  const doublets = marks.map((_, index) => Math.log2(placeCounts[useOf[index]]));
  return {
    commonness: authors.map((many) => Math.max(0, many - MANY_AUTHORS)),
    doublets,
    formula: authors.map((many, index) => many * doublets[index]),
    marks: authors.map((many, index) => marks[index] / (1 + many)),
  };
}
