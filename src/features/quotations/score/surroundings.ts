import { eachMatch, type Matches } from '../align/matches';
import { CONTENT, type Pause, type Text } from '../align/text';

/** In words on each side of a match. */
const TARGET_REACH = 20;
const SOURCE_REACH = 40;
/** In bits: commoner words than this meet in any two such stretches. */
const COMMON = 10;

/** For each stem, the bits by which it is more than twice as frequent in the source as in the corpus. */
function typicalityIn({ stems, words: { surprisals, blankStem }, wordCount }: Text): Float32Array {
  const counts = new Float32Array(surprisals.length);
  for (let at = 0; at < stems.length; at++) counts[stems[at]]++;
  counts[blankStem] = 0;
  return counts.map((count, stem) =>
    Math.max(0, Math.log2((count + 2) / (wordCount * 2 ** -surprisals[stem] + 2)) - 1),
  );
}

/**
 * What the words around a match say. `context` weighs the rare ones that are also around its source. `setting` weighs
 * those that are typical of the source as a whole, as a sermon's are of the Bible.
 */
export async function surroundingFeatures({ target, source, matches }: Matches, pause: Pause) {
  const [context, setting] = [new Float32Array(matches.length), new Float32Array(matches.length)];
  const { surprisals } = source.words;
  const typicality = typicalityIn(source);
  const lastNear = new Int32Array(surprisals.length).fill(-1);
  await eachMatch(matches, pause, (match, index) => {
    const { start, end } = match.source;
    for (let at = Math.max(0, start - SOURCE_REACH); at < Math.min(source.stems.length, end + SOURCE_REACH); at++)
      if (source.flags[at] & CONTENT && (at < start || at >= end)) lastNear[source.stems[at]] = index;
    for (let i = 0; i < match.pairs.length; i += 2) lastNear[target.stems[match.pairs[i]]] = -1;
    let [shared, typical] = [0, 0];
    const last = Math.min(target.stems.length, match.target.end + TARGET_REACH);
    for (let at = Math.max(0, match.target.start - TARGET_REACH); at < last; at++) {
      const stem = target.stems[at];
      if (at < match.target.start || at >= match.target.end) typical += typicality[stem];
      if (lastNear[stem] !== index) continue;
      shared += Math.max(0, surprisals[stem] - COMMON);
      lastNear[stem] = -1;
    }
    context[index] = Math.log2(1 + shared);
    setting[index] = Math.log2(1 + typical);
  });
  return { context, setting };
}
