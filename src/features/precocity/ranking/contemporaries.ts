import { lastAtMost } from '../../../numeric/arrays';
import { passagesOf, type Comparison, type PassageScores } from '../comparison/comparison';
import { nearestInDate } from './z-scores';
import { groupBy } from '../../../base/group-by';
import { type Years } from '../comparison/timeline';

const LEAST_WORKS = 10;
/** Scores this close differ only by rounding. */
const TIE = 1e-9;

export interface Contemporaries {
  years: Years;
  median: number;
  /** The share of their passages that score lower, from 0 to 100. Ties count half. */
  percentile(precocity: number): number;
}

/** The scored works nearest in date to a scored work. It is among them only where there is no other. */
export function contemporariesOf(comparison: Comparison, { precocity }: PassageScores, work: number): Contemporaries {
  const { works } = comparison.timeline;
  const byYear = groupBy(works.keys(), (other) =>
    other === work || Number.isNaN(precocity[comparison.first[other]]) ? undefined : works[other].year,
  );
  const peers = byYear.size ? nearestInDate(byYear, works[work].year, LEAST_WORKS) : [work];
  const sorted = Float64Array.from(
    peers.flatMap((peer) => passagesOf(comparison, peer)),
    (passage) => precocity[passage],
  ).sort();
  const dates = Int32Array.from(peers, (peer) => works[peer].year).sort();
  return {
    years: { from: dates[0], to: dates[dates.length - 1] },
    median: sorted[sorted.length >> 1],
    percentile: (score) =>
      (50 * (lastAtMost(sorted, score - TIE) + lastAtMost(sorted, score + TIE) + 2)) / sorted.length,
  };
}
