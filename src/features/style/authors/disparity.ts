import { mean, median, shuffleInPlace } from 'simple-statistics';
import { topIndices } from '../../../numeric/arrays';
import type { Random } from '../../../numeric/random';
import { timeOf } from '../../../numeric/years';

const ALPHA = 0.002;
const PERMUTATIONS = 500;

/** For each of the first `count` authors, those of them above its own 1 − α quantile of similarity, nearest first. */
export function significantNeighbours(similarities: Float64Array[], count = similarities.length): number[][] {
  // With the usual interpolated quantile (R's type 7), this many of the others lie above it.
  const above = Math.max(1, count - 2 - Math.floor((1 - ALPHA) * (count - 2)));
  return similarities
    .slice(0, count)
    .map((row, author) => topIndices(row.slice(0, count).fill(-Infinity, author, author + 1), above));
}

export interface Disparity {
  /** Each author's median gap in years to their neighbours. */
  gaps: number[];
  mean: number;
  permutedMean: number;
  /** How often permuted years give a mean as small, counting the true years as one permutation. */
  p: number;
}

export function temporalDisparity(neighbours: number[][], years: number[], random: Random): Disparity {
  const gapOf = (own: number[], author: number, dates: number[]) => {
    const apart = (other: number) => Math.abs(dates[author] - dates[other]);
    // Up to a thousand authors have one or two neighbours each, whose median needs no sorting.
    return own.length > 2 ? median(own.map(apart)) : (apart(own[0]) + apart(own[own.length - 1])) / 2;
  };
  const gapsWith = (dates: number[]) => neighbours.map((own, author) => gapOf(own, author, dates));
  const gaps = gapsWith(years.map(timeOf));
  const observed = mean(gaps);
  const shuffled = years.map(timeOf);
  const permuted = Array.from({ length: PERMUTATIONS }, () => mean(gapsWith(shuffleInPlace(shuffled, random))));
  const asSmall = permuted.filter((each) => each <= observed).length;
  return { gaps, mean: observed, permutedMean: mean(permuted), p: (asSmall + 1) / (PERMUTATIONS + 1) };
}
