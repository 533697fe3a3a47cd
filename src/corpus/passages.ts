import { AFTER_PAUSE, BEGINS_LINE, BEGINS_PARAGRAPH, BEGINS_SENTENCE, IN_VERSE, type Tokens } from '../language/tokens';
import type { Locus } from './model';

/** In words. A longer sentence is cut at a pause, so that no passage matches everything by its length alone. */
const LONGEST_SENTENCE = 80;
/** Cited sections this short on average are numbered verses, as in scripture, and are kept whole. */
const NUMBERED_VERSE = 45;

/** A flag that does not outlast this file's work. */
const BEGINS_LOCUS = 128;

/** Returns how many loci begin in prose. */
function markLoci({ starts, flags }: Tokens, loci: Locus[]): number {
  let [token, inProse] = [0, 0];
  for (const { offset } of loci) {
    while (token < starts.length && starts[token] < offset) token++;
    if (token === starts.length) break;
    if (!(flags[token] & (IN_VERSE | BEGINS_LOCUS))) inProse++;
    flags[token] |= BEGINS_LOCUS;
  }
  return inProse;
}

function wordsOfProse(flags: Uint8Array): number {
  let count = 0;
  for (let token = 0; token < flags.length; token++) if (!(flags[token] & IN_VERSE)) count++;
  return count;
}

/**
 * The units of search: the line in verse, the sentence in prose, the page in word counts. None crosses a citation.
 * Passage `i` runs from token `result[i]` to `result[i + 1]`.
 */
export function passageBounds(tokens: Tokens, loci: Locus[], ordered: boolean): Uint32Array {
  const { flags } = tokens;
  const inProse = markLoci(tokens, loci);
  const keepsSections = !ordered || (inProse > 0 && wordsOfProse(flags) <= NUMBERED_VERSE * inProse);
  const proseBreak = keepsSections ? BEGINS_PARAGRAPH : BEGINS_SENTENCE;
  const bounds = [0];
  for (let token = 0; token < flags.length;) token = addPassages(bounds, flags, proseBreak, ordered);
  return new Uint32Array(bounds);
}

/** Adds the bounds up to the next break, which it returns. */
function addPassages(bounds: number[], flags: Uint8Array, proseBreak: number, ordered: boolean): number {
  let token = bounds[bounds.length - 1];
  flags[token] &= ~BEGINS_LOCUS;
  while (++token < flags.length) {
    if (flags[token] & (BEGINS_LOCUS | ((flags[token] | flags[token - 1]) & IN_VERSE ? BEGINS_LINE : proseBreak)))
      break;
  }
  while (ordered && token - bounds[bounds.length - 1] > LONGEST_SENTENCE)
    bounds.push(bestCut(flags, bounds[bounds.length - 1], token));
  bounds.push(token);
  return token;
}

function bestCut(flags: Uint8Array, first: number, end: number): number {
  const reach = Math.min(LONGEST_SENTENCE, end - first) >> 1;
  for (const pause of [BEGINS_SENTENCE, AFTER_PAUSE]) {
    for (let step = 0; step < reach >> 1; step++) {
      if (flags[first + reach + step] & pause) return first + reach + step;
      if (flags[first + reach - step] & pause) return first + reach - step;
    }
  }
  return first + reach;
}
