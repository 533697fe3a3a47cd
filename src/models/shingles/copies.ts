import { sortDistinct } from '../../numeric/arrays';
import { shingleAt } from './shingles';

/** Words in a phrase. Unrelated works share hardly any phrases this long, and two editions of one work most. */
const PHRASE = 4;
/** Phrases that stand for each text. */
const SAMPLE = 64;
const LEAST_SHARE = 0.5;
/** A text with fewer phrases is too short to judge. */
const FEWEST_PHRASES = 12;
/** Only so many texts are credited with one phrase at a time, so that a stock formula costs no quadratic time. */
const MOST_HOLDERS = 12;

export interface Copy {
  /** Both are places in the list of texts. The original is the longer, or else the earlier. */
  copy: number;
  original: number;
  /** Of the copy's phrases that are in the original, estimated from a sample. */
  share: number;
}

export interface HashedText {
  words: number;
  /** A hash of each word's spelling, in order. */
  hashes: () => Uint32Array;
}

/** The hash of each shingle. A word that repeats, as in word counts, is taken once. Overwrites `words`. */
function phrasesOf(words: Uint32Array): Uint32Array {
  let count = 0;
  for (let at = 0; at < words.length; at++) if (!count || words[at] !== words[count - 1]) words[count++] = words[at];
  const phrases = words.subarray(0, Math.max(0, count - PHRASE + 1));
  for (let at = 0; at < phrases.length; at++) phrases[at] = shingleAt(words, at, PHRASE);
  return phrases;
}

const bitOf = (phrase: number) => 1 << ((phrase >>> 9) & 7);

/** A bottom-k sketch: the lowest distinct hashes, which are a random sample that is the same on every run. */
function lowest(phrases: Uint32Array): Uint32Array {
  for (let limit = (2 * SAMPLE * 2 ** 32) / phrases.length; ; limit *= 4) {
    const below: number[] = [];
    for (let at = 0; at < phrases.length; at++) if (phrases[at] < limit) below.push(phrases[at]);
    const distinct = sortDistinct(Uint32Array.from(below));
    if (distinct.length >= SAMPLE || limit > 2 ** 32) return distinct.subarray(0, SAMPLE);
  }
}

/**
 * The texts that are mostly contained in another (Broder 1997, "On the resemblance and containment of documents").
 * It reads each text once, the shortest first: a text's phrases are looked up among the samples of all shorter ones.
 */
export async function findCopies(texts: HashedText[], yieldOrCancel: () => Promise<void>): Promise<Copy[]> {
  const order = [...texts.keys()].sort((a, b) => texts[a].words - texts[b].words || b - a);
  const mask = 2 ** Math.ceil(Math.log2(4 * SAMPLE * (texts.length + 1))) - 1;
  // A chained hash table of the samples. Entry `SAMPLE * text + i + 1` is that text's i-th phrase.
  const heads = new Uint32Array(mask + 1);
  const next = new Uint32Array(SAMPLE * texts.length + 1);
  const hashes = new Uint32Array(next.length);
  const lastSeenIn = new Int32Array(next.length).fill(-1);
  const sampled = new Uint8Array(texts.length);
  // By a phrase's top bits. Samples are of low hashes, so most phrases are ruled out without a visit to the large table.
  const mayBeSampled = new Uint8Array(2 ** 20);
  const copies = new Map<number, Copy>();

  /** How many phrases of each earlier text's sample are among these. */
  function sharedWith(text: number, phrases: Uint32Array): Map<number, number> {
    const shared = new Map<number, number>();
    for (let at = 0; at < phrases.length; at++) {
      const phrase = phrases[at];
      if (!(mayBeSampled[phrase >>> 12] & bitOf(phrase))) continue;
      for (let entry = heads[phrase & mask], steps = 0; entry && steps < MOST_HOLDERS; entry = next[entry], steps++) {
        if (hashes[entry] !== phrase || lastSeenIn[entry] === text) continue;
        lastSeenIn[entry] = text;
        const other = Math.floor((entry - 1) / SAMPLE);
        shared.set(other, (shared.get(other) ?? 0) + 1);
      }
    }
    return shared;
  }

  for (const text of order) {
    const phrases = phrasesOf(texts[text].hashes());
    for (const [copy, count] of sharedWith(text, phrases)) {
      const share = count / sampled[copy];
      if (share >= (copies.get(copy)?.share ?? LEAST_SHARE)) copies.set(copy, { copy, original: text, share });
    }
    const sample = lowest(phrases);
    if (sample.length >= FEWEST_PHRASES) {
      sampled[text] = sample.length;
      sample.forEach((phrase, i) => {
        const entry = SAMPLE * text + i + 1;
        hashes[entry] = phrase;
        mayBeSampled[phrase >>> 12] |= bitOf(phrase);
        next[entry] = heads[phrase & mask];
        heads[phrase & mask] = entry;
      });
    }
    await yieldOrCancel();
  }
  return [...copies.values()].sort((a, b) => a.copy - b.copy);
}
