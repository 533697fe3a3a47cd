import type { Evidence } from '../types';

/** The first few results may be real parallels; the run of results after them shows what chance gives. */
const LEADERS = 5;
export const RUN_LENGTH = 100;
const SHORTEST_RUN = 25;

/**
 * How many passages chance alone would score as high as a given score, in one search. High scores thin out
 * exponentially, so their rate is fitted to the runners-up and extended to the leaders, as BLAST does for sequences.
 */
export function chanceCount(bestFirst: number[]): ((score: number) => number) | undefined {
  const run = bestFirst.slice(0, RUN_LENGTH);
  if (run.length < SHORTEST_RUN) return undefined;
  const floor = run[run.length - 1];
  const excess = run.reduce((sum, score) => sum + Math.min(score, run[LEADERS]) - floor, 0);
  const scale = excess / (run.length - 1 - LEADERS);
  return scale > 0 ? (score) => run.length * Math.exp((floor - score) / scale) : undefined;
}

const STRONG = 0.01;
const NOTABLE = 0.2;

export function judge(expected: number | undefined, kind: Evidence['kind']): Pick<Evidence, 'strength' | 'rarity'> {
  // A much-quoted line has a hundred equal matches, and none of them is chance.
  const least = kind === 'quotation' ? 'strong' : 'weak';
  if (expected === undefined)
    return {
      strength: kind === 'quotation' ? 'strong' : 'weak',
      rarity: 'Too few passages matched to say how unusual this score is.',
    };
  if (expected < STRONG)
    return { strength: 'strong', rarity: 'Chance would give so high a score in fewer than 1 search in 100.' };
  if (expected < NOTABLE) {
    const searches = Number((1 / expected).toPrecision(1));
    return {
      strength: least === 'strong' ? least : 'notable',
      rarity: `Chance would give so high a score in about 1 search in ${searches}.`,
    };
  }
  return {
    strength: least,
    rarity:
      kind === 'quotation'
        ? 'Other passages match about as closely.'
        : 'Chance often gives so high a score in texts of this size.',
  };
}

/** The published methods rank overlapping windows, from which no rate of chance can be read. */
export const judgeCosine = (cosine: number): Pick<Evidence, 'strength' | 'rarity'> => ({
  strength: null,
  rarity: `The windows’ cosine is ${cosine.toFixed(2)}. This method does not say how unusual that is.`,
});
