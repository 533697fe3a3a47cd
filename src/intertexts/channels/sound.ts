import { hashStep } from '../../language/word-table';
import type { Span } from '../../language/span';
import type { Channel } from './channel';

const BITS = 14;

/** Runs of three letters that the passages share, whatever words they are in: endings, rhyme, assonance. */
export const sound: Channel = {
  name: 'sound',
  signals: ['shared letters', 'length'],
  prepare(matcher) {
    const { query } = matcher;
    const { units, offsets } = query.space.lexicon.forms.packed();
    const heard = new Uint32Array(2 ** BITS);
    let turn = 1;
    const listen = (forms: Uint32Array, { start, end }: Span, isTarget: boolean) => {
      let shared = 0;
      let letters = 0;
      for (let token = start, older = 0, old = 32; token < end; token++) {
        const last = offsets[forms[token] + 1];
        for (let at = offsets[forms[token]]; at <= last; at++, letters++) {
          const unit = at < last ? units[at] : 32;
          const gram = hashStep(hashStep(hashStep(0, older), old), unit) >>> (32 - BITS);
          if (isTarget || (heard[gram] && heard[gram] !== turn)) {
            heard[gram] = turn;
            shared++;
          }
          older = old;
          old = unit;
        }
      }
      turn++;
      return shared / Math.sqrt(letters);
    };
    const own = listen(query.forms, query.selected, true);
    return (out) => {
      const { window } = matcher;
      out[0] = listen(matcher.forms, window, false) / own;
      out[1] = Math.log(window.end - window.start);
    };
  },
};
