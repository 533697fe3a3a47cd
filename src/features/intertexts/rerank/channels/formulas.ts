import { withRoom } from '../../../../numeric/arrays';
import { THEME_SLOTS } from '../../query/themes';
import { positionsOf, type Channel } from './channel';

const signals = ['together', 'inRegister'] as const;
const at = positionsOf(signals);

const buffers = () => ({ cosines: new Float32Array(0) });

/**
 * A discount for linked words that prove less than their idfs say: those that go together anyway, as *arma* and
 * *bella* do, and those that belong to the target's general register.
 */
export const formulas: Channel = {
  name: 'formulas',
  signals,
  growsWithLength: true,
  prepare(matcher) {
    const { statistics, terms, nearTerms, themes } = matcher.query;
    const { vectors, scratch } = statistics;
    if (!vectors || !themes) return () => {};
    const rows = terms.slice(0, nearTerms).map(({ stem }) => (statistics.isStop(stem) ? -1 : vectors.rowOf(stem)));
    const held = scratch.of(buffers);
    const cosines = (held.cosines = withRoom(held.cosines, nearTerms ** 2));
    const [inRegister, best] = [new Float32Array(nearTerms), new Float32Array(nearTerms)];
    const linked = new Uint32Array(nearTerms);
    for (let term = 0; term < nearTerms; term++) {
      if (rows[term] < 0) continue;
      inRegister[term] = vectors.rowDot(rows[term], THEME_SLOTS.register);
      cosines[term * nearTerms + term] = 0;
      for (let other = 0; other < term; other++) {
        if (rows[other] < 0) continue;
        const cosine = Math.max(0, vectors.cosine(rows[term], rows[other]));
        cosines[term * nearTerms + other] = cosines[other * nearTerms + term] = cosine;
      }
    }
    return (out) => {
      const { matches, count } = matcher;
      let linkedCount = 0;
      for (let i = 0; i < count; i++) {
        const { term, value } = matches[i];
        if (rows[term] < 0 || value <= best[term]) continue;
        if (!best[term]) linked[linkedCount++] = term;
        best[term] = value;
      }
      for (let i = 0; i < linkedCount; i++) {
        const term = linked[i];
        let company = 0;
        for (let j = 0; j < linkedCount; j++) company += best[linked[j]] * cosines[term * nearTerms + linked[j]];
        // It levels off, or a long quotation would lose more by a further word than it gained.
        out[at.together] += (best[term] * company) / (1 + company);
        out[at.inRegister] += best[term] * inRegister[term];
      }
      for (let i = 0; i < linkedCount; i++) best[linked[i]] = 0;
    };
  },
};
