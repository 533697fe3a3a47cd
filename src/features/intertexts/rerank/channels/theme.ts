import { withRoom } from '../../../../numeric/arrays';
import { NEAR, NEARNESS, WIDENESS } from '../../query/query';
import { THEME_SLOTS } from '../../query/themes';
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

/** By row: each word's cosine with the query's scene, or 0 until it is first met. */
const buffers = () => ({ sceneCosines: new Float32Array(0) });

/** The similarity of pooled word vectors, between the passages and between their surroundings. */
export const theme: Channel = {
  name: 'theme',
  method: 'meaning',
  signals,
  ofSurroundings: signals.filter((signal) => /near|wide/i.test(signal)),
  growsWithLength: false,
  prepare(matcher, surroundings) {
    const { statistics, themes } = matcher.query;
    const { vectors, scratch } = statistics;
    if (!vectors || !themes) return () => {};
    const held = scratch.of(buffers);
    const sceneCosines = (held.sceneCosines = withRoom(held.sceneCosines, vectors.table.stems.length).fill(0));
    return (out) => {
      const { reach } = matcher;
      const { words, count } = surroundings;
      const { rows, idfs, distances } = words;
      for (let i = 0; i < count; i++) if (!distances[i]) vectors.add(rows[i], idfs[i]);
      vectors.pool();
      out[at.passage] = vectors.poolDot(THEME_SLOTS.passage);
      out[at.passageSquared] = Math.max(0, out[at.passage]) ** 2;
      out[at.passageRegister] = vectors.poolDot(THEME_SLOTS.register);

      let nearWeight = 0.1;
      let wideWeight = 0.1;
      let wide = 0;
      let wideSquared = 0;
      for (let i = 0; i < count; i++) {
        const row = rows[i];
        if (row < 0) continue;
        if (distances[i] <= NEAR) {
          vectors.add(row, idfs[i] * NEARNESS[distances[i]]);
          nearWeight += idfs[i] * NEARNESS[distances[i]];
        }
        if (!reach) continue;
        if (sceneCosines[row] === 0) sceneCosines[row] = vectors.rowDot(row, THEME_SLOTS.wide);
        const cosine = sceneCosines[row];
        const weight = idfs[i] * WIDENESS[distances[i]];
        wideWeight += weight;
        wide += weight * cosine;
        // The square of its positive part, without a branch.
        wideSquared += (weight * cosine * (cosine + Math.abs(cosine))) / 2;
      }
      out[at.wide] = wide / wideWeight;
      out[at.wideSquared] = wideSquared / wideWeight;
      const length = vectors.pool() || 1;
      out[at.passageToNear] = vectors.poolDot(THEME_SLOTS.passage);
      out[at.near] = reach ? vectors.poolDot(THEME_SLOTS.near) : 0;
      out[at.nearSquared] = Math.max(0, out[at.near]) ** 2;
      out[at.nearRegister] = vectors.poolDot(THEME_SLOTS.register);
      out[at.nearMass] = length / (nearWeight + 2);
    };
  },
};
