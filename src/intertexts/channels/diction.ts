import { BEGINS_LINE, CAPITALISED, IN_VERSE } from '../../language/tokens';
import { SAME } from '../ranking/word-space';
import type { Channel } from './channel';

/** What makes a shared word more than a coincidence: its form, its place in the line, its rarity for both authors. */
export const diction: Channel = {
  name: 'diction',
  signals: [
    'same form',
    'same form near',
    'count',
    'stop words',
    'rare in the source',
    'rare in the target',
    'rare near',
    'rarest',
    'line end',
    'line start',
    'same place',
    'name',
    'like form',
  ],
  prepare(matcher) {
    const { query } = matcher;
    const { offsets } = query.space.lexicon.forms.packed();
    const lettersAfter = (forms: Uint32Array, flags: Uint8Array, token: number) => {
      let letters = 0;
      while (++token < forms.length && !(flags[token] & BEGINS_LINE) && letters < 60)
        letters += offsets[forms[token] + 1] - offsets[forms[token]];
      return letters;
    };
    const seen = new Uint8Array(query.nearTerms);
    return (out) => {
      const { matches, count, forms, flags } = matcher;
      seen.fill(0);
      for (let i = 0; i < count; i++) {
        const match = matches[i];
        const { term, weight, targetToken, sourceToken } = match;
        const nearness = match.targetNearness * match.sourceNearness;
        if (nearness < 1) {
          if (match.kind !== SAME || seen[term] & 4 || query.space.isStop(query.terms[term].stem)) continue;
          seen[term] |= 4;
          if (matcher.isSameForm(match)) out[1] += weight * nearness;
          out[6] += matcher.sourceRarity(term) * nearness;
          continue;
        }
        const both = query.flags[targetToken] & flags[sourceToken];
        if (both & IN_VERSE && !(seen[term] & 8)) {
          const after = lettersAfter(query.forms, query.flags, targetToken);
          const sourceAfter = lettersAfter(forms, flags, sourceToken);
          const value = match.kind === SAME ? weight + 0.3 : weight;
          const signal =
            both & BEGINS_LINE
              ? 9
              : !after && !sourceAfter
                ? 8
                : Math.abs(after - sourceAfter) <= 1 + after / 8
                  ? 10
                  : 0;
          if (signal) {
            out[signal] += value;
            seen[term] |= 8;
          }
        }
        if (match.kind !== SAME) {
          const { units } = query.space.lexicon.forms.packed();
          const a = offsets[query.forms[targetToken] + 1];
          const b = offsets[forms[sourceToken] + 1];
          if (units[a - 1] === units[b - 1] && units[a - 2] === units[b - 2]) out[12] += weight;
          continue;
        }
        if (!(seen[term] & 2) && matcher.isSameForm(match)) {
          seen[term] |= 2;
          out[0] += weight;
        }
        if (seen[term] & 1) continue;
        seen[term] |= 1;
        if (query.space.isStop(query.terms[term].stem)) {
          out[3] += weight + 0.1;
          continue;
        }
        out[2]++;
        out[4] += matcher.sourceRarity(term);
        out[5] += query.terms[term].ownRarity;
        out[7] = Math.max(out[7], matcher.sourceRarity(term));
        if (both & CAPITALISED && !(both & BEGINS_LINE)) out[11]++;
      }
    };
  },
};
