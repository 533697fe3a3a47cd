import { withRoom } from '../../numeric/arrays';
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

/** By row: each word's cosine with the scene of the query in hand, worked out when first met. */
let sceneCosines = new Float32Array(0);
let knownFor = new Uint32Array(0);
let turn = 0;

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
    sceneCosines = withRoom(sceneCosines, meanings.vectors.stems.length);
    knownFor = withRoom(knownFor, meanings.vectors.stems.length);
    turn++;
    return (out) => {
      const { stems, distances, stemCount, reach } = matcher;
      for (let i = 0; i < stemCount; i++) if (!distances[i]) meanings.add(stems[i], space.rarity(stems[i]));
      let length = meanings.pool() || 1;
      out[at.passage] = meanings.along(PASSAGE) / length;
      out[at.passageSquared] = Math.max(0, out[at.passage]) ** 2;
      out[at.passageRegister] = meanings.along(REGISTER) / length;

      let nearWeight = 0.1;
      let wideWeight = 0.1;
      for (let i = 0; i < stemCount; i++) {
        const row = meanings.rowOf(stems[i]);
        if (row < 0) continue;
        const rarity = space.rarity(stems[i]);
        if (distances[i] <= NEAR) {
          meanings.add(stems[i], rarity * NEARNESS[distances[i]]);
          nearWeight += rarity * NEARNESS[distances[i]];
        }
        if (!reach) continue;
        if (knownFor[row] !== turn) sceneCosines[row] = meanings.rowAlong(row, WIDELY);
        knownFor[row] = turn;
        const weight = rarity * WIDENESS[distances[i]];
        wideWeight += weight;
        out[at.wide] += weight * sceneCosines[row];
        if (sceneCosines[row] > 0) out[at.wideSquared] += weight * sceneCosines[row] * sceneCosines[row];
      }
      out[at.wide] /= wideWeight;
      out[at.wideSquared] /= wideWeight;
      length = meanings.pool() || 1;
      out[at.passageToNear] = meanings.along(PASSAGE) / length;
      out[at.near] = reach ? meanings.along(NEARBY) / length : 0;
      out[at.nearSquared] = Math.max(0, out[at.near]) ** 2;
      out[at.nearRegister] = meanings.along(REGISTER) / length;
      out[at.nearMass] = length / (nearWeight + 2);
    };
  },
};
