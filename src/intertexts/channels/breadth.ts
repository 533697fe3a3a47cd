import type { Channel } from './channel';

/** A word answered this well is answered in full, so that sharing it outright adds nothing. */
const ENOUGH = 0.5;

/**
 * How many different words of a selection find some answer in the source. Pooled vectors favour a passage that is all
 * about the selection's main subject; this favours one that follows all its turns. One line has too few words for it.
 */
export const breadth: Channel = {
  name: 'breadth',
  blend: 'meaning',
  signals: ['answered', 'brevity'],
  growsWithLength: false,
  prepare(matcher) {
    const { space, terms, passages } = matcher.query;
    const { meanings } = space;
    if (!meanings || passages === 1) return () => {};
    const asked = terms.filter(({ stem, distance }) => !distance && !space.isStop(stem) && meanings.rowOf(stem) >= 0);
    const rows = asked.map(({ stem }) => meanings.rowOf(stem));
    const wholeWeight = asked.reduce((sum, { rarity }) => sum + rarity, 0.1);
    const cosinesByRow = new Map<number, number[]>();
    const best = new Float32Array(asked.length);
    return (out) => {
      const { stems, distances, stemCount } = matcher;
      let words = 1;
      best.fill(0);
      for (let i = 0; i < stemCount; i++) {
        const row = distances[i] ? -1 : meanings.rowOf(stems[i]);
        if (row < 0) continue;
        let cosines = cosinesByRow.get(row);
        if (!cosines)
          cosinesByRow.set(row, (cosines = rows.map((other) => Math.min(ENOUGH, meanings.cosine(row, other)))));
        for (let term = 0; term < best.length; term++) if (cosines[term] > best[term]) best[term] = cosines[term];
        words++;
      }
      for (let term = 0; term < best.length; term++) out[0] += (asked[term].rarity * best[term]) / wholeWeight;
      out[1] = -Math.log(words);
    };
  },
};
