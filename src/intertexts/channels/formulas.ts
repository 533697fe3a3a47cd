import { positionsOf, type Channel } from './channel';

const signals = ['together', 'inRegister'] as const;
const at = positionsOf(signals);
const UNKNOWN = -1;

/**
 * A discount for linked words that prove less than their rarities say: those that go together anyway, as *arma* and
 * *bella* do, and those that belong to the target's general register.
 */
export const formulas: Channel = {
  name: 'formulas',
  signals,
  growsWithLength: true,
  prepare(matcher) {
    const { space, terms, nearTerms, themes } = matcher.query;
    const { meanings } = space;
    if (!meanings || !themes) return () => {};
    const rows = terms.slice(0, nearTerms).map(({ stem }) => (space.isStop(stem) ? -1 : meanings.rowOf(stem)));
    const inRegister = rows.map((row) =>
      row < 0 ? 0 : meanings.vectorOf(row).reduce((sum, value, i) => sum + value * themes.register[i], 0),
    );
    const cosines = new Float32Array(nearTerms ** 2).fill(UNKNOWN);
    const best = new Float32Array(nearTerms);
    const linked = new Uint32Array(nearTerms);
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
        for (let j = 0; j < linkedCount; j++) {
          if (i === j) continue;
          const pair = term * nearTerms + linked[j];
          if (cosines[pair] === UNKNOWN) cosines[pair] = Math.max(0, meanings.cosine(rows[term], rows[linked[j]]));
          company += best[linked[j]] * cosines[pair];
        }
        // It levels off, or a long quotation would lose more by a further word than it gained.
        out[at.together] += (best[term] * company) / (1 + company);
        out[at.inRegister] += best[term] * inRegister[term];
      }
      for (let i = 0; i < linkedCount; i++) best[linked[i]] = 0;
    };
  },
};
