import { withRoom } from '../../../numeric/arrays';
import { NEAR, NEARNESS, WIDENESS } from '../ranking/query';
import { positionsOf, type Channel } from './channel';

const signals = [
  'passage',
  'passageSquared',
  'passageToNear',
  'near',
  'nearSquared',
  'wide',
  'wideSquared',
  'passageRegister',
  'nearRegister',
  'nearMass',
] as const;
const at = positionsOf(signals);
const [PASSAGE, NEARBY, WIDELY, REGISTER] = [0, 1, 2, 3];

/** By row: each word's cosine with the scene of the query in hand, or 0 until it is first met. */
let known = new Float32Array(0);

/** The likeness of pooled word vectors, between the passages and between their surroundings. */
export const theme: Channel = {
  name: 'theme',
  blend: 'meaning',
  signals,
  ofSurroundings: signals.filter((signal) => /near|wide/i.test(signal)),
  growsWithLength: false,
  prepare(matcher) {
    const { space, themes } = matcher.query;
    const { meanings } = space;
    if (!meanings || !themes) return () => {};
    meanings.aim([themes.passage, themes.near, themes.wide, themes.register]);
    const sceneCosines = (known = withRoom(known, meanings.vectors.stems.length).fill(0));
    return (out) => {
      const { words, wordCount, reach } = matcher;
      const { rows, rarities, distances } = words;
      for (let i = 0; i < wordCount; i++) if (!distances[i]) meanings.add(rows[i], rarities[i]);
      let length = meanings.pool() || 1;
      out[at.passage] = meanings.along(PASSAGE) / length;
      out[at.passageSquared] = Math.max(0, out[at.passage]) ** 2;
      out[at.passageRegister] = meanings.along(REGISTER) / length;

      let nearWeight = 0.1;
      let wideWeight = 0.1;
      let wide = 0;
      let wideSquared = 0;
      for (let i = 0; i < wordCount; i++) {
        const row = rows[i];
        if (row < 0) continue;
        if (distances[i] <= NEAR) {
          meanings.add(row, rarities[i] * NEARNESS[distances[i]]);
          nearWeight += rarities[i] * NEARNESS[distances[i]];
        }
        if (!reach) continue;
        if (sceneCosines[row] === 0) sceneCosines[row] = meanings.rowAlong(row, WIDELY);
        const cosine = sceneCosines[row];
        const weight = rarities[i] * WIDENESS[distances[i]];
        wideWeight += weight;
        wide += weight * cosine;
        // The square of its positive part, without a branch.
        wideSquared += (weight * cosine * (cosine + Math.abs(cosine))) / 2;
      }
      out[at.wide] = wide / wideWeight;
      out[at.wideSquared] = wideSquared / wideWeight;
      length = meanings.pool() || 1;
      out[at.passageToNear] = meanings.along(PASSAGE) / length;
      out[at.near] = reach ? meanings.along(NEARBY) / length : 0;
      out[at.nearSquared] = Math.max(0, out[at.near]) ** 2;
      out[at.nearRegister] = meanings.along(REGISTER) / length;
      out[at.nearMass] = length / (nearWeight + 2);
    };
  },
};
