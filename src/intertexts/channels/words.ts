import { MEANING, SAME, SPELLING } from '../ranking/word-space';
import type { Channel } from './channel';

const ZONES = ['in both', 'near the source', 'near the target', 'near both'];

/** Each word of the target counts once, by its best answer of one kind, in the passages or around them. */
function wordChannel(name: string, kind: number): Channel {
  return {
    name,
    signals: ZONES,
    prepare(matcher) {
      const { nearTerms } = matcher.query;
      const best = new Float32Array(nearTerms);
      const zones = new Uint8Array(nearTerms);
      const answered = new Float32Array(nearTerms);
      return (out) => {
        const { matches, count } = matcher;
        best.fill(0);
        answered.fill(0);
        for (let i = 0; i < count; i++) {
          const { term, weight, targetNearness, sourceNearness } = matches[i];
          const value = weight * targetNearness * sourceNearness;
          if (matches[i].kind < kind) answered[term] = Math.max(answered[term], value);
          if (matches[i].kind !== kind || value <= best[term]) continue;
          best[term] = value;
          zones[term] = (sourceNearness < 1 ? 1 : 0) + (targetNearness < 1 ? 2 : 0);
        }
        for (let term = 0; term < nearTerms; term++)
          if (best[term] > answered[term]) out[zones[term]] += best[term] - answered[term];
      };
    },
  };
}

export const sharedStems = wordChannel('shared stems', SAME);
export const likeSpelling = wordChannel('like spelling', SPELLING);
export const relatedWords = wordChannel('related words', MEANING);
