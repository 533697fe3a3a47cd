import { AFTER_PAUSE, BEGINS_LINE, BEGINS_SENTENCE, CAPITALISED, IN_VERSE } from '../../../language/tokens';
import { eachMatch, type Match, type Matches } from '../align/matches';
import { CONTENT, PADDING, type Pause, type Text } from '../align/text';

const LINE_OF_VERSE = IN_VERSE | BEGINS_LINE;
const beginsClause = (flags: number) =>
  Boolean(flags & (AFTER_PAUSE | BEGINS_SENTENCE)) || (flags & LINE_OF_VERSE) === LINE_OF_VERSE;

/** In the clauses or lines of the source that a match touches. */
function contentWordsAround({ flags }: Text, { source: { start, end } }: Match): number {
  let [first, last, count] = [start, end, 0];
  while (!beginsClause(flags[first]) && first > start - PADDING / 2) first--;
  while (!beginsClause(flags[last]) && last < end + PADDING / 2) last++;
  for (let at = first; at < last; at++) if (flags[at] & CONTENT) count++;
  return count;
}

/**
 * The features that a match's own words decide. A quotation tends to take a clause whole, and to end a phrase. A capital
 * on one side only makes a name or a title of a common word.
 */
export async function wordingFeatures({ target, source, matches }: Matches, pause: Pause) {
  const column = () => new Float32Array(matches.length);
  const [bits, bitsInContext, looseBits, contentWords] = [column(), column(), column(), column()];
  const [inflected, recased, clauseShare, clauseEnds, runsOn] = [column(), column(), column(), column(), column()];
  // A larger source offers chance more to choose from.
  const choice = Math.log2(source.wordCount);
  await eachMatch(matches, pause, (match, index) => {
    const { pairs } = match;
    bits[index] = match.bits - choice;
    bitsInContext[index] = match.bitsInContext - choice;
    looseBits[index] = match.looseBits;
    for (let i = 0; i < pairs.length; i += 2) {
      const [here, there] = [target.flags[pairs[i]], source.flags[pairs[i + 1]]];
      if (there & CONTENT) contentWords[index]++;
      if (there & CONTENT && (here ^ there) & CAPITALISED && !beginsClause(here) && !beginsClause(there))
        recased[index] = 1;
      if (target.forms[pairs[i]] !== source.forms[pairs[i + 1]]) inflected[index]++;
    }
    clauseShare[index] = (2 * contentWords[index]) / Math.max(1, contentWordsAround(source, match));
    clauseEnds[index] = +beginsClause(source.flags[match.source.start]) + +beginsClause(source.flags[match.source.end]);
    const next = target.flags[match.target.end];
    runsOn[index] = Number(next & CONTENT && !beginsClause(next));
  });
  return { bits, bitsInContext, looseBits, contentWords, inflected, recased, clauseShare, clauseEnds, runsOn };
}
