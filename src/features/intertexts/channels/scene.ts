import { withRoom } from '../../../numeric/arrays';
import { WIDE, WIDENESS } from '../ranking/query';
import { positionsOf, type Channel } from './channel';

const signals = ['around', 'inPassage', 'rare'] as const;
const at = positionsOf(signals);

/** For each stem, its term in the query in hand, plus one. */
let termOfStem = new Uint32Array(0);
let marked: number[] = [];
/** Small enough for the processor's nearest cache, it turns away most other stems. */
const SIEVE_MASK = 0x1fff;
const sieve = new Uint8Array(SIEVE_MASK + 1);

/** Stems shared by the dozen lines to each side of both passages: a whole scene may be imitated. */
export const scene: Channel = {
  name: 'scene',
  blend: 'words',
  signals,
  ofSurroundings: ['around', 'rare'],
  growsWithLength: false,
  prepare(matcher) {
    const { terms, space } = matcher.query;
    for (const stem of marked) termOfStem[stem] = sieve[stem & SIEVE_MASK] = 0;
    termOfStem = withRoom(termOfStem, space.lexicon.stems.size);
    marked = terms.map(({ stem }) => stem);
    marked.forEach((stem, term) => (termOfStem[stem] = term + 1));
    for (const stem of marked) sieve[stem & SIEVE_MASK] = 1;
    const nearest = new Float32Array(terms.length);
    const met = new Uint32Array(terms.length);
    return (out) => {
      const { words, wordCount, reach, window } = matcher;
      const { stems, distances } = words;
      if (!reach) return;
      let metCount = 0;
      for (let i = 0; i < wordCount; i++) {
        const term = sieve[stems[i] & SIEVE_MASK] ? termOfStem[stems[i]] - 1 : -1;
        if (term < 0) continue;
        if (!nearest[term]) met[metCount++] = term;
        nearest[term] = Math.max(nearest[term], WIDENESS[distances[i]]);
      }
      const perWord = WIDE / (WIDE + window.end - window.start);
      for (let i = 0; i < metCount; i++) {
        const { rarity, distance } = terms[met[i]];
        const value = perWord * rarity * WIDENESS[distance] * nearest[met[i]];
        out[distance && nearest[met[i]] === 1 ? at.inPassage : at.around] += value;
        out[at.rare] += value * rarity * rarity;
        nearest[met[i]] = 0;
      }
    };
  },
};
