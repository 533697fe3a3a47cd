import { withRoom } from '../../../numeric/arrays';
import { PairTable } from '../../../numeric/pair-table';
import type { Pause, Text } from './text';
import { countScale, KEYS } from './usage';

/** Surprisals are kept in a byte each, in this many parts of a bit. */
export const PARTS = 8;

/** For each position of the source, the surprisal of its stem given the one before it, and given the two before it. */
export type ContextSurprisals = [afterOne: Uint8Array, afterTwo: Uint8Array];

/**
 * A trigram model of `texts`, of which the first is the source, with Dirichlet smoothing (MacKay and Peto 1995). Only
 * the source's n-grams are counted, since no others can be matched. The prior is strong, so that a phrase becomes
 * predictable when hundreds use it, as an idiom, and not when a dozen quote it.
 */
export async function contextSurprisals(texts: Text[], pause: Pause): Promise<ContextSurprisals> {
  const [source] = texts;
  const { stems } = source;
  const [bigrams, trigrams] = [new PairTable(source.wordCount / 4), new PairTable(source.wordCount / 2)];
  const [bigramAt, trigramAt] = [new Uint32Array(stems.length), new Uint32Array(stems.length)];
  const stemCounts = new Uint32Array(source.words.blankStem + 1);
  let [bigramCounts, trigramCounts] = [new Uint32Array(0), new Uint32Array(0)];
  const total = texts.reduce((sum, { wordCount }) => sum + wordCount, 0);
  let counted = 0;
  const progress = () => pause(counted / total);

  await source.scan((start, end) => {
    bigramCounts = withRoom(bigramCounts, bigrams.size + end - start);
    trigramCounts = withRoom(trigramCounts, trigrams.size + end - start);
    for (let at = start; at < end; at++) {
      stemCounts[stems[at]]++;
      bigramCounts[(bigramAt[at] = bigrams.intern(stems[at - 1], stems[at]))]++;
    }
    for (let at = start; at < end; at++)
      trigramCounts[(trigramAt[at] = trigrams.intern(bigramAt[at], stems[at - 2]))]++;
    counted += end - start;
  }, progress);

  for (const text of texts.slice(1)) {
    await text.scan((start, end) => {
      const other = text.stems;
      for (let at = start, before = 0; at < end; at++) {
        stemCounts[other[at]]++;
        const bigram = bigrams.find(other[at - 1], other[at]);
        if (bigram >= 0) {
          bigramCounts[bigram]++;
          const trigram = before < 0 ? -1 : trigrams.find(bigram, other[at - 2]);
          if (trigram >= 0) trigramCounts[trigram]++;
        }
        before = bigram;
      }
      counted += end - start;
    }, progress);
  }

  const { usage, stemHashes: hashes } = source.words;
  const all = total + usage(KEYS.allWords);
  if (all > total) {
    hashes.forEach((hash, stem) => (stemCounts[stem] += usage(KEYS.stem(hash))));
    const [hasBigram, hasTrigram] = [new Uint8Array(bigrams.size), new Uint8Array(trigrams.size)];
    await source.scan((start, end) => {
      for (let at = start; at < end; at++) {
        const [b, c] = [hashes[stems[at - 1]], hashes[stems[at]]];
        if (!hasBigram[bigramAt[at]]) bigramCounts[bigramAt[at]] += usage(KEYS.bigram(b, c));
        if (!hasTrigram[trigramAt[at]])
          trigramCounts[trigramAt[at]] += usage(KEYS.trigram(hashes[stems[at - 2]], b, c));
        hasBigram[bigramAt[at]] = hasTrigram[trigramAt[at]] = 1;
      }
    }, progress);
  }

  const prior = Math.sqrt(all / countScale(all)) / 8;
  const [afterOne, afterTwo] = [new Uint8Array(stems.length), new Uint8Array(stems.length)];
  // The two occurrences that are matched are left out of the counts.
  const smoothed = (count: number, contexts: number, shorter: number) =>
    (Math.max(0, count - 2) + prior * shorter) / (Math.max(0, contexts - 2) + prior);
  const stored = (probability: number) => Math.min(255, Math.round(-PARTS * Math.log2(probability)));
  await source.scan((start, end) => {
    for (let at = start; at < end; at++) {
      const unigram = stemCounts[stems[at]] / all;
      const bigram = smoothed(bigramCounts[bigramAt[at]], stemCounts[stems[at - 1]], unigram);
      afterOne[at] = stored(bigram);
      afterTwo[at] = stored(smoothed(trigramCounts[trigramAt[at]], bigramCounts[bigramAt[at - 1]], bigram));
    }
  }, progress);
  return [afterOne, afterTwo];
}
