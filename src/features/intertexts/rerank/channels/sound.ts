import { distanceFrom, type Span } from '../../../../language/span';
import { NEARNESS } from '../../query/query';
import type { Channel } from './channel';
import { BITS, runIdfs, slotOf, SPACE, withLetter } from './letter-runs';

/** Words to each side. */
const EARSHOT = 8;
/** The idf of a run across two words, which is counted within none. */
const ACROSS_WORDS = 0.4;
const spansWords = (run: number) => ((run >>> 8) & 0xff) === SPACE || ((run >>> 16) & 0xff) === SPACE;

/** By slot: how near the selection each run is heard, and the last passage in which it was counted. */
const buffers = () => ({
  heard: new Float32Array(2 ** BITS),
  countedIn: new Uint32Array(2 ** BITS),
  /** A bit for each slot that is heard: small enough for the processor's nearest cache. */
  sieve: new Uint8Array(2 ** BITS / 8),
  slots: [] as number[],
  turn: 0,
});

/** Runs of letters that the passages share, whatever words they are in: roots, endings, rhyme and assonance. */
export const sound: Channel = {
  name: 'sound',
  method: 'words',
  signals: ['inBoth', 'nearSource', 'nearTarget'],
  ofSurroundings: ['nearSource'],
  growsWithLength: true,
  prepare(matcher) {
    const { query } = matcher;
    const { units, offsets } = query.statistics.lexicon.forms.packed();
    const idfs = runIdfs(query.statistics.lexicon);
    const shared = query.statistics.scratch.of(buffers);
    const { heard, countedIn, sieve, slots } = shared;
    for (const slot of slots.splice(0)) heard[slot] = sieve[slot >> 3] = 0;

    /** Without `out`, notes the target's runs. */
    function listen(forms: Uint32Array, centre: Span, start: number, end: number, out?: Float32Array): void {
      const { turn } = shared;
      for (let token = Math.max(0, start), run = SPACE; token < end && token < forms.length; token++) {
        const nearness = NEARNESS[distanceFrom(centre, token)];
        for (let at = offsets[forms[token]] | 0, last = offsets[forms[token] + 1] | 0; at <= last; at++) {
          run = withLetter(run, at < last ? units[at] : SPACE);
          const slot = slotOf(run);
          if (!out) {
            heard[slot] = Math.max(heard[slot], nearness);
            sieve[slot >> 3] |= 1 << (slot & 7);
            slots.push(slot);
          } else if (
            sieve[slot >> 3] & (1 << (slot & 7)) &&
            countedIn[slot] !== turn &&
            run >>> 24 &&
            (nearness === 1 || heard[slot] === 1)
          ) {
            countedIn[slot] = turn;
            out[nearness < 1 ? 1 : heard[slot] < 1 ? 2 : 0] +=
              (spansWords(run) ? ACROSS_WORDS : idfs[slot]) * nearness * heard[slot];
          }
        }
      }
    }

    const { selected } = query;
    const reach = query.document.info.ordered ? EARSHOT : 0;
    listen(query.forms, selected, selected.start - reach, selected.end + reach);
    return (out) => {
      const { forms, window } = matcher;
      shared.turn++;
      listen(forms, window, window.start, window.end, out);
      if (!matcher.reach) return;
      listen(forms, window, window.start - EARSHOT, window.start, out);
      listen(forms, window, window.end, window.end + EARSHOT, out);
    };
  },
};
