import { positionsOf, type Channel } from './channel';

const signals = ['together', 'inRegister'] as const;
const at = positionsOf(signals);
/** The theme channel holds the slots before it. */
const REGISTER = 4;

const scratchFor = (terms: number) => ({
  inRegister: new Float32Array(terms),
  cosines: new Float32Array(terms ** 2),
  best: new Float32Array(terms),
  linked: new Uint32Array(terms),
});
let scratch = scratchFor(0);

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
    meanings.aim([themes.register], REGISTER);
    const { inRegister, cosines, best, linked } = (scratch =
      scratch.best.length < nearTerms ? scratchFor(2 * nearTerms) : scratch);
    for (let term = 0; term < nearTerms; term++) {
      if (rows[term] < 0) continue;
      inRegister[term] = meanings.rowAlong(rows[term], REGISTER);
      cosines[term * nearTerms + term] = 0;
      for (let other = 0; other < term; other++) {
        if (rows[other] < 0) continue;
        const cosine = Math.max(0, meanings.cosine(rows[term], rows[other]));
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
