import { MEANING, SAME } from '../ranking/word-space';
import type { Channel } from './channel';

/** Two words this far apart, on either side, are no phrase. */
const PHRASE_REACH = 8;
const CLOSENESS = Float32Array.from({ length: PHRASE_REACH + 1 }, (_, gap) => (gap ? 1 / Math.sqrt(gap) : 0));

/** Pairs of linked words that stand close together in both texts, even across a line end, and runs of quotation. */
export const phrases: Channel = {
  name: 'phrases',
  signals: [
    'best pair',
    'best pair near',
    'pairs in order',
    'pair with a synonym',
    'pair of synonyms',
    'adjacent pairs',
    'quotation',
    'pairs',
    'adjacent near',
  ],
  prepare(matcher) {
    const { query } = matcher;
    return (out) => {
      const { matches, count, forms } = matcher;
      for (let i = 0; i < count; i++) {
        const a = matches[i];
        const nearA = a.targetNearness * a.sourceNearness;
        if (matcher.isSameForm(a) && query.forms[a.targetToken + 1] === forms[a.sourceToken + 1]) {
          let run = 1;
          let rarity = a.weight;
          for (
            ;
            a.sourceToken + run < forms.length &&
            query.forms[a.targetToken + run] === forms[a.sourceToken + run] &&
            run < 16;
            run++
          ) {
            rarity += query.space.rarity(query.space.lexicon.stemOfForm[forms[a.sourceToken + run]]);
          }
          if (nearA === 1) out[5] = Math.max(out[5], Math.min(rarity, 2) + 0.3);
          else out[8] = Math.max(out[8], nearA * (Math.min(rarity, 2) + 0.3));
          if (run > 2) out[6] = Math.max(out[6], nearA * Math.log(run - 1) * Math.sqrt(rarity));
        }
        if (a.weight < 0.1) continue;
        for (let j = i + 1; j < count && matches[j].sourceToken - a.sourceToken <= PHRASE_REACH; j++) {
          const b = matches[j];
          const gap = Math.abs(b.targetToken - a.targetToken);
          if (gap > PHRASE_REACH || a.term === b.term || b.weight < 0.1) continue;
          const nearB = b.targetNearness * b.sourceNearness;
          const value =
            Math.sqrt(a.weight * b.weight * CLOSENESS[gap] * CLOSENESS[b.sourceToken - a.sourceToken]) *
            Math.max(nearA, nearB);
          const synonyms = Number(a.kind === MEANING) + Number(b.kind === MEANING);
          const signal = synonyms ? 2 + synonyms : nearA === 1 || nearB === 1 ? 0 : 1;
          out[signal] = Math.max(out[signal], value);
          if (!signal && b.targetToken > a.targetToken) out[2] = Math.max(out[2], value);
          if (a.kind === SAME && b.kind === SAME) out[7] += value;
        }
      }
      out[7] = Math.sqrt(out[7]);
    };
  },
};
