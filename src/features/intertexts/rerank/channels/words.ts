import { MEANING, SAME, SPELLING } from '../../query/relatives';
import type { Channel } from './channel';

const ZONES = ['inBoth', 'nearSource', 'beforeTarget', 'afterTarget'];

/** Each word of the target counts once, by its best answer of one kind, in the passages or around them. */
function wordChannel(name: string, kind: number): Channel {
  return {
    name,
    method: kind === MEANING ? 'meaning' : 'words',
    signals: ZONES,
    ofSurroundings: ZONES.slice(1),
    growsWithLength: true,
    prepare(matcher) {
      const { nearTerms, selected } = matcher.query;
      const best = new Float32Array(nearTerms);
      const zones = new Uint8Array(nearTerms);
      // A word that is shared outright gains nothing from a mere similarity as well.
      const bestCloser = new Float32Array(nearTerms);
      return (out) => {
        const { matches, count } = matcher;
        for (let i = 0; i < count; i++) {
          const { term, value, targetToken, sourceNearness } = matches[i];
          if (matches[i].kind < kind) bestCloser[term] = Math.max(bestCloser[term], value);
          if (matches[i].kind !== kind || value <= best[term]) continue;
          best[term] = value;
          zones[term] = targetToken < selected.start ? 2 : targetToken >= selected.end ? 3 : sourceNearness < 1 ? 1 : 0;
        }
        for (let i = 0; i < count; i++) {
          const { term } = matches[i];
          if (best[term] > bestCloser[term]) out[zones[term]] += best[term] - bestCloser[term];
          best[term] = bestCloser[term] = 0;
        }
      };
    },
  };
}

export const sharedStems = wordChannel('stems', SAME);
export const likeSpelling = wordChannel('spelling', SPELLING);
export const relatedWords = wordChannel('related', MEANING);
