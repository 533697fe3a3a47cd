import { lastAtMost } from '../../../numeric/arrays';
import type { Evidence } from '../types';

/** How unusual a score is. */
export type Significance = Pick<Evidence, 'strength' | 'rarity'>;

/** Results enough to show what chance gives. The leaders may be real parallels, so their excess is not counted. */
export const RUN_LENGTH = 120;
const SHORTEST_RUN = 30;
const LEADERS_SHARE = 0.2;
/** The greatest share of the results down to this one that chance may account for. */
const MOST_BY_CHANCE = { strong: 0.05, notable: 0.4 };

/**
 * High scores thin out exponentially, so their rate is fitted to the runners-up and extended to the leaders, as BLAST
 * does for sequences. That gives the number of passages that chance would score as high; against the number that
 * do, it is a false discovery rate (Benjamini and Hochberg 1995).
 */
export function significanceOfScores(bestFirst: number[]): Significance[] {
  const run = bestFirst.slice(0, RUN_LENGTH);
  const leaders = Math.round(LEADERS_SHARE * run.length);
  const floor = run[run.length - 1];
  const scale = run.reduce((sum, score) => sum + Math.min(score, run[leaders]) - floor, 0) / (run.length - 1 - leaders);
  if (run.length < SHORTEST_RUN || !(scale > 0)) {
    return bestFirst.map(() => ({
      strength: null,
      rarity: 'Too few passages matched to say how unusual this score is.',
    }));
  }
  let byChance = Infinity;
  const significances: Significance[] = [];
  for (let rank = bestFirst.length; rank >= 1; rank--) {
    const expected = run.length * Math.exp((floor - bestFirst[rank - 1]) / scale);
    byChance = Math.min(byChance, expected / rank);
    const strength =
      byChance < MOST_BY_CHANCE.strong ? 'strong' : byChance < MOST_BY_CHANCE.notable ? 'notable' : 'weak';
    significances.push({ strength, rarity: inWords(expected, strength) });
  }
  return significances.reverse();
}

const oneIn = (expected: number) => `about 1 search in ${Number((1 / expected).toPrecision(1)).toLocaleString('en')}`;

function inWords(expected: number, strength: Significance['strength']): string {
  if (strength === 'weak') return 'Its score does not stand out from the next best.';
  if (expected > 0.5) return 'It is one of a group whose scores stand out from the rest.';
  return `Judging by the next best, so high a score comes in ${expected < 0.01 ? 'fewer than 1 search in 100' : oneIn(expected)}.`;
}

/** Words cluster by subject, so these are stricter than the limits for scores. */
const MOST_COINCIDENCES = { strong: 0.001, notable: 0.05 };

/** Several good parallels hide each other from `significanceOfScores`; the words that each shares can still speak for it. */
export function withCoincidences(significance: Significance, expected: number): Significance {
  if (significance.strength === 'strong' || expected >= MOST_COINCIDENCES.notable) return significance;
  const isStrong = expected < MOST_COINCIDENCES.strong;
  return {
    strength: isStrong ? 'strong' : 'notable',
    rarity: `If words fell at random, so many would be shared in ${isStrong ? 'fewer than 1 search in 1,000' : oneIn(expected)}.`,
  };
}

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
