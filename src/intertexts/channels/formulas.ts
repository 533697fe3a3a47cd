import { positionsOf, type Channel } from './channel';

const signals = ['together', 'inRegister'] as const;
const at = positionsOf(signals);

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
    const inRegister = new Float32Array(nearTerms);
    const cosines = new Float32Array(nearTerms ** 2);
    rows.forEach((row, term) => {
      if (row < 0) return;
      const vector = meanings.vectorOf(row);
      for (let i = 0; i < vector.length; i++) inRegister[term] += vector[i] * themes.register[i];
      for (let other = 0; other < term; other++) {
        const cosine = rows[other] < 0 ? 0 : Math.max(0, meanings.cosine(row, rows[other]));
        cosines[term * nearTerms + other] = cosines[other * nearTerms + term] = cosine;
      }
    });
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
        for (let j = 0; j < linkedCount; j++) company += best[linked[j]] * cosines[term * nearTerms + linked[j]];
        // It levels off, or a long quotation would lose more by a further word than it gained.
        out[at.together] += (best[term] * company) / (1 + company);
        out[at.inRegister] += best[term] * inRegister[term];
      }
      for (let i = 0; i < linkedCount; i++) best[linked[i]] = 0;
    };
  },
};
