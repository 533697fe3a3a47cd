import { PairTable } from '../../../numeric/pair-table';
import { eachMatch, type Match, type Matches } from '../align/matches';
import { CONTENT, type Pause, type Text } from '../align/text';
import { countScale, KEYS, WINDOW } from '../align/usage';

/** Added to the observed and the expected count, so that a few quotations do not make two words associates. */
const SMOOTHING = 10;

/**
 * Words that keep company anyway (bread and wine, hands and pockets, numerals) meet by chance far more often than an
 * n-gram model expects. `association` sums the pointwise mutual information of a match's successive content words over
 * `texts`, and `rarestPair` is log₂ of the least number of times that two of them co-occur.
 */
export async function associationFeatures({ source, matches }: Matches, texts: Text[], pause: Pause) {
  const pairs = new PairTable();
  const isPaired = new Uint8Array(source.words.blankStem + 1);
  function eachPair(match: Match, visit: (pair: number, a: number, b: number) => void): void {
    for (let i = 1, before = -1; i < match.pairs.length; i += 2) {
      if (!(source.flags[match.pairs[i]] & CONTENT)) continue;
      const stem = source.stems[match.pairs[i]];
      if (before >= 0) visit(pairs.intern(Math.min(before, stem), Math.max(before, stem)), before, stem);
      before = stem;
    }
  }
  await eachMatch(matches, pause, (match) => eachPair(match, (_, a, b) => (isPaired[a] = isPaired[b] = 1)));

  const { usage, stemHashes } = source.words;
  const counts = new Uint32Array(pairs.size);
  const stemCounts = Float64Array.from(isPaired, (is, stem) => is && usage(KEYS.stem(stemHashes[stem])));
  let total = usage(KEYS.allWords);
  for (const text of texts) {
    const { stems, flags } = text;
    total += text.wordCount;
    await text.scan(
      (start, end) => {
        for (let at = start; at < end; at++) {
          const a = stems[at];
          if (!(flags[at] & CONTENT) || !isPaired[a]) continue;
          stemCounts[a]++;
          for (let next = at + 1; next <= at + WINDOW; next++) {
            const b = stems[next];
            if (!(flags[next] & CONTENT) || !isPaired[b]) continue;
            const pair = a < b ? pairs.find(a, b) : pairs.find(b, a);
            if (pair >= 0) counts[pair]++;
          }
        }
      },
      () => pause(),
    );
  }

  const [association, rarestPair] = [new Float32Array(matches.length), new Float32Array(matches.length)];
  const scale = countScale(total);
  await eachMatch(matches, pause, (match, index) => {
    // A match with one content word is as common as words of that kind.
    let least = (scale * total) / 8000 + 2;
    eachPair(match, (pair, a, b) => {
      const expected = (scale * 2 * WINDOW * stemCounts[a] * stemCounts[b]) / total;
      const count = scale * (counts[pair] + usage(KEYS.coOccurrence(stemHashes[a], stemHashes[b])));
      association[index] += Math.max(0, Math.log2((count + SMOOTHING) / (expected + SMOOTHING)));
      least = Math.min(least, count);
    });
    rarestPair[index] = Math.log2(1 + least);
  });
  return { association, rarestPair };
}
