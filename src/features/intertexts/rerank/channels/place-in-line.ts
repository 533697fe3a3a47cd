import { BEGINS_LINE, IN_VERSE } from '../../../../language/tokens';
import { SAME } from '../../query/term-statistics';
import type { Channel } from './channel';

/** Linked words at the same place in their lines of verse. Letters to the line's end stand in for metre. */
export const placeInLine: Channel = {
  name: 'place',
  blend: 'words',
  signals: ['samePlace'],
  growsWithLength: true,
  prepare(matcher) {
    const { query } = matcher;
    const { offsets } = query.statistics.lexicon.forms.packed();
    const lettersAfter = (forms: Uint32Array, flags: Uint8Array, token: number) => {
      let letters = 0;
      while (++token < forms.length && (flags[token] & (BEGINS_LINE | IN_VERSE)) === IN_VERSE)
        letters += offsets[forms[token] + 1] - offsets[forms[token]];
      return letters;
    };
    return (out) => {
      const { matches, count, forms, flags } = matcher;
      for (let i = 0, counted = -1; i < count; i++) {
        const { nearness, targetToken, sourceToken, kind, weight } = matches[i];
        const both = query.flags[targetToken] & flags[sourceToken];
        if (nearness < 1 || !(both & IN_VERSE) || sourceToken === counted) continue;
        const after = lettersAfter(query.forms, query.flags, targetToken);
        if (!(both & BEGINS_LINE) && Math.abs(after - lettersAfter(forms, flags, sourceToken)) > 1 + after / 8)
          continue;
        counted = sourceToken;
        out[0] += kind === SAME ? weight + 0.3 : weight;
      }
    };
  },
};
