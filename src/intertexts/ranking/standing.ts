import { lastAtMost } from '../../numeric/arrays';
import type { Evidence } from '../types';

/** How unusual a score is. */
export type Standing = Pick<Evidence, 'strength' | 'rarity'>;

/** Results enough to show what chance gives. The leaders may be real parallels, so their excess is not counted. */
export const RUN_LENGTH = 120;
const SHORTEST_RUN = 30;
const LEADERS_SHARE = 0.1;
/** The greatest share of the results down to this one that chance may account for. */
const MOST_BY_CHANCE = { strong: 0.05, notable: 0.4 };

/**
 * High scores thin out exponentially, so their rate is fitted to the runners-up and extended to the leaders, as BLAST
 * does for sequences. That gives the number of passages that chance would score as high; against the number that
 * do, it is a false discovery rate (Benjamini and Hochberg 1995).
 */
export function againstChance(bestFirst: number[]): Standing[] {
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
  const standings: Standing[] = [];
  for (let rank = bestFirst.length; rank >= 1; rank--) {
    const expected = run.length * Math.exp((floor - bestFirst[rank - 1]) / scale);
    byChance = Math.min(byChance, expected / rank);
    const strength =
      byChance < MOST_BY_CHANCE.strong ? 'strong' : byChance < MOST_BY_CHANCE.notable ? 'notable' : 'weak';
    standings.push({ strength, rarity: inWords(expected, rank) });
  }
  return standings.reverse();
}

const roughly = (count: number) => Number(count.toPrecision(1));

function inWords(expected: number, found: number): string {
  if (expected < 0.01) return 'By our estimate, chance gives so high a score in fewer than 1 search in 100.';
  if (expected < 0.6)
    return `By our estimate, chance gives so high a score in about 1 search in ${roughly(1 / expected)}.`;
  if (found > RUN_LENGTH / 2) return 'Many passages score as high by chance.';
  return `By our estimate, chance alone would give about ${Math.round(expected)} such ${expected < 1.5 ? 'score' : 'scores'}; this search has ${found}.`;
}

/** In a comparison of two works, whose leading parallels are too many to be told from chance by their number. */
export function amongPassages(bestOfEach: number[], title: string): (score: number) => Standing {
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
export const ofCosine = (cosine: number): Standing => ({
  strength: null,
  rarity: `The windows’ cosine is ${cosine.toFixed(2)}. This method does not say how unusual that is.`,
});
