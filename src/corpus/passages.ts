import { AFTER_PAUSE, BEGINS_LINE, BEGINS_PARAGRAPH, BEGINS_SENTENCE, IN_VERSE, type Tokens } from '../language/tokens';
import type { Locus } from './model';

/** In words. A longer sentence is cut at a pause, so that no passage matches everything by its length alone. */
const LONGEST_SENTENCE = 80;
/** Cited sections this short on average are numbered verses, as in scripture, and are kept whole. */
const NUMBERED_VERSE = 45;

function firstTokens(loci: Locus[], starts: Uint32Array): Uint8Array {
  const beginsLocus = new Uint8Array(starts.length);
  let token = 0;
  for (const { offset } of loci) {
    while (token < starts.length && starts[token] < offset) token++;
    if (token < starts.length) beginsLocus[token] = 1;
  }
  return beginsLocus;
}

function hasNumberedVerses(flags: Uint8Array, beginsLocus: Uint8Array): boolean {
  let spare = 0;
  for (let token = 0; token < flags.length; token++)
    if (!(flags[token] & IN_VERSE)) spare += NUMBERED_VERSE * beginsLocus[token] - 1;
  return spare >= 0;
}

/**
 * The units of search: the line in verse, the sentence in prose, the page in word counts. None crosses a citation.
 * Passage `i` runs from token `result[i]` to `result[i + 1]`.
 */
export function passageBounds({ starts, flags }: Tokens, loci: Locus[], ordered: boolean): Uint32Array {
  const beginsLocus = firstTokens(loci, starts);
  const keepsSections = !ordered || (loci.length > 0 && hasNumberedVerses(flags, beginsLocus));
  const proseBreak = keepsSections ? BEGINS_PARAGRAPH : BEGINS_SENTENCE;
  const bounds = [0];
  for (let token = 0; token < starts.length;) {
    token = nextBreak(token, flags, beginsLocus, proseBreak);
    while (ordered && token - bounds[bounds.length - 1] > LONGEST_SENTENCE) {
      bounds.push(bestCut(flags, bounds[bounds.length - 1], token));
    }
    bounds.push(token);
  }
  return new Uint32Array(bounds);
}

function nextBreak(token: number, flags: Uint8Array, beginsLocus: Uint8Array, proseBreak: number): number {
  while (++token < flags.length && !beginsLocus[token]) {
    if (flags[token] & ((flags[token] | flags[token - 1]) & IN_VERSE ? BEGINS_LINE : proseBreak)) break;
  }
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
