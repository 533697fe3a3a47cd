import { AFTER_PAUSE, BEGINS_LINE, BEGINS_SENTENCE, IN_VERSE } from '../../../language/tokens';
import { eachMatch, type Matches } from '../align/matches';
import { CONTENT, type Pause } from '../align/text';

/** How far around a match, in the target and in the source, other shared words are looked for. */
const TARGET_CONTEXT = 20;
const SOURCE_CONTEXT = 40;
/** In bits: commoner words than this meet in any two such stretches. */
const COMMON = 10;

const LINE_OF_VERSE = IN_VERSE | BEGINS_LINE;
const beginsClause = (flags: number) =>
  Boolean(flags & (AFTER_PAUSE | BEGINS_SENTENCE)) || (flags & LINE_OF_VERSE) === LINE_OF_VERSE;

/** The features that a match's own words, and those around them, decide. */
export async function wordingFeatures({ target, source, matches }: Matches, pause: Pause) {
  const column = () => new Float32Array(matches.length);
  const [bits, bitsInContext, looseBits, words, contentWords] = [column(), column(), column(), column(), column()];
  const [inflected, clauseEdges, context] = [column(), column(), column()];
  const { surprisals } = source.words;
  const lastNear = new Int32Array(surprisals.length).fill(-1);

  await eachMatch(matches, pause, (match, index) => {
    const { pairs } = match;
    const { start, end } = match.source;
    bits[index] = match.bits;
    bitsInContext[index] = match.bitsInContext;
    looseBits[index] = match.looseBits;
    words[index] = pairs.length / 2;
    // A quotation often leaves out the "And" with which its clause begins.
    const opens =
      beginsClause(source.flags[start]) ||
      (!(source.flags[start - 1] & CONTENT) && beginsClause(source.flags[start - 1]));
    clauseEdges[index] = Number(opens) + Number(beginsClause(source.flags[end]) || !surprisals[source.stems[end]]);

    for (let at = Math.max(0, start - SOURCE_CONTEXT); at < Math.min(source.stems.length, end + SOURCE_CONTEXT); at++)
      if (source.flags[at] & CONTENT && (at < start || at >= end)) lastNear[source.stems[at]] = index;
    for (let i = 0; i < pairs.length; i += 2) {
      lastNear[target.stems[pairs[i]]] = -1;
      if (target.flags[pairs[i]] & CONTENT) contentWords[index]++;
      if (target.forms[pairs[i]] !== source.forms[pairs[i + 1]]) inflected[index]++;
    }
    let shared = 0;
    const last = Math.min(target.stems.length, match.target.end + TARGET_CONTEXT);
    for (let at = Math.max(0, match.target.start - TARGET_CONTEXT); at < last; at++) {
      const stem = target.stems[at];
      if (lastNear[stem] !== index) continue;
      shared += Math.max(0, surprisals[stem] - COMMON);
      lastNear[stem] = -1;
    }
    context[index] = Math.log2(1 + shared);
  });
  return { bits, bitsInContext, looseBits, words, contentWords, inflected, clauseEdges, context };
}
