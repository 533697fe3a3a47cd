import { bestCosinesOf } from '../../../../models/vectors/best-cosines';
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
    const { statistics, terms, passages } = matcher.query;
    const { vectors } = statistics;
    if (!vectors || passages === 1) return () => {};
    const asked = terms.filter(
      ({ stem, distance }) => !distance && !statistics.isStop(stem) && vectors.rowOf(stem) >= 0,
    );
    const wholeWeight = asked.reduce((sum, { idf }) => sum + idf, 0.1);
    const bestCosines = bestCosinesOf(
      vectors,
      asked.map(({ stem }) => vectors.rowOf(stem)),
    );
    const rows: number[] = [];
    return (out) => {
      const { words, wordCount } = matcher;
      rows.length = 0;
      for (let i = 0; i < wordCount; i++) if (!words.distances[i] && words.rows[i] >= 0) rows.push(words.rows[i]);
      const best = bestCosines(rows);
      let answered = 0;
      for (let term = 0; term < asked.length; term++) answered += asked[term].idf * Math.min(ENOUGH, best[term]);
      out[0] = answered / wholeWeight;
      out[1] = -Math.log(rows.length + 1);
    };
  },
};
