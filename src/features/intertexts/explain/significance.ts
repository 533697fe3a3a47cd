import { lastAtMost, sum } from '../../../numeric/arrays';
import type { Evidence } from '../types';

/** How unusual a score is. */
export type Significance = Pick<Evidence, 'strength' | 'rarity'>;

/** Results enough to show what chance gives. The leaders may be real parallels, so their excess is not counted. */
export const RUN_LENGTH = 120;
const SHORTEST_RUN = 30;
const LEADERS_SHARE = 0.2;

/**
 * For any score, how many passages chance would score as high. High scores thin out exponentially, so their rate is
 * fitted to the runners-up and extended to the leaders, as BLAST does for sequences. Too few scores give undefined.
 */
export function expectedByChance(scores: number[]): (score: number) => number | undefined {
  const run = scores.toSorted((a, b) => b - a).slice(0, RUN_LENGTH);
  const leaders = Math.round(LEADERS_SHARE * run.length);
  const floor = run[run.length - 1];
  const scale = sum(run.map((score) => Math.min(score, run[leaders]) - floor)) / (run.length - 1 - leaders);
  return (score) =>
    run.length >= SHORTEST_RUN && scale > 0 ? run.length * Math.exp((floor - score) / scale) : undefined;
}

export const oneIn = (expected: number): string =>
  expected < 0.001
    ? 'fewer than 1 search in 1,000'
    : `about 1 search in ${Number((1 / expected).toPrecision(1)).toLocaleString('en')}`;

export const scoreInWords = (expected: number): string =>
  `Judging by the next best, so high a score comes in ${oneIn(expected)}.`;

/** In a comparison of two works, whose leading parallels are too many to be told from chance by their number. */
export function amongPassages(bestOfEach: number[], title: string): (score: number) => Significance {
  const sorted = Float64Array.from(bestOfEach).sort();
  return (score) => {
    const better = sorted.length - 1 - lastAtMost(sorted, score);
    const all = `${sorted.length.toLocaleString('en')} passages of ${title}`;
    const count = better ? better.toLocaleString('en') : 'None';
    return {
      strength: null,
      rarity: `${count} of the ${all} ${better > 1 ? 'have' : 'has'} a closer match in this source.`,
    };
  };
}

/** The published methods rank overlapping windows, from which no rate of chance can be read. */
export const ofCosine = (cosine: number): Significance => ({
  strength: null,
  rarity: `The windows’ cosine is ${cosine.toFixed(2)}. This method does not say how unusual that is.`,
});
