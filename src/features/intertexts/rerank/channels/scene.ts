import { withRoom } from '../../../../numeric/arrays';
import { WIDE, WIDENESS } from '../../query/query';
import { positionsOf, type Channel } from './channel';

const signals = ['around', 'inPassage', 'rare'] as const;
const at = positionsOf(signals);

/** Small enough for the processor's nearest cache, it turns away most other stems. */
const SIEVE_MASK = 0x1fff;

/** For each stem, its term in the query plus one. */
const buffers = () => ({ termOfStem: new Uint32Array(0), marked: [] as number[] });

/** Stems shared by the dozen lines to each side of both passages: a whole scene may be imitated. */
export const scene: Channel = {
  name: 'scene',
  method: 'words',
  signals,
  ofSurroundings: ['around', 'rare'],
  growsWithLength: false,
  prepare(matcher, surroundings) {
    const { terms, statistics } = matcher.query;
    const held = statistics.scratch.of(buffers);
    for (const stem of held.marked) held.termOfStem[stem] = 0;
    const termOfStem = (held.termOfStem = withRoom(held.termOfStem, statistics.lexicon.stems.size));
    const marked = (held.marked = terms.map(({ stem }) => stem));
    const sieve = new Uint8Array(SIEVE_MASK + 1);
    marked.forEach((stem, term) => (termOfStem[stem] = term + 1));
    for (const stem of marked) sieve[stem & SIEVE_MASK] = 1;
    const nearest = new Float32Array(terms.length);
    const met = new Uint32Array(terms.length);
    return (out) => {
      const { reach, window } = matcher;
      const { words, count } = surroundings;
      const { stems, distances } = words;
      if (!reach) return;
      let metCount = 0;
      for (let i = 0; i < count; i++) {
        const term = sieve[stems[i] & SIEVE_MASK] ? termOfStem[stems[i]] - 1 : -1;
        if (term < 0) continue;
        if (!nearest[term]) met[metCount++] = term;
        nearest[term] = Math.max(nearest[term], WIDENESS[distances[i]]);
      }
      const perWord = WIDE / (WIDE + window.end - window.start);
      for (let i = 0; i < metCount; i++) {
        const { idf, distance } = terms[met[i]];
        const value = perWord * idf * WIDENESS[distance] * nearest[met[i]];
        out[distance && nearest[met[i]] === 1 ? at.inPassage : at.around] += value;
        out[at.rare] += value * idf * idf;
        nearest[met[i]] = 0;
      }
    };
  },
};
