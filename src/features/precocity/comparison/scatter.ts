import { Matrix } from 'ml-matrix';
import { addScaled } from '../../../numeric/vectors';
import type { Comparison } from './comparison';

const [ENOUGH_PAIRS, MOST_PARTNERS] = [2000, 4];

/** About `most` passages in order of date, with an even share of each work's. */
export function sampleByDate({ timeline, first, workOf }: Comparison, most: number): number[] {
  const step = Math.ceil(workOf.length / most);
  const sample = [];
  let turn = 0;
  for (const { works } of timeline.cohorts)
    for (const work of works)
      for (let passage = first[work]; passage < first[work + 1]; passage++)
        if (turn++ % step === 0) sample.push(passage);
  return sample;
}

/**
 * The covariance of some features among contemporaries: of genre, subject and author, but not of time. Each passage
 * of a `sampleByDate` is set against the nearest earlier ones by another author.
 */
export function contemporaryCovariance(
  { timeline, workOf }: Comparison,
  sample: number[],
  rows: Float32Array[],
): Matrix {
  const { length } = rows[0];
  const sums = Array.from({ length }, () => new Float64Array(length));
  const authorAt = (place: number) => timeline.cohortOf[workOf[sample[place]]].author;
  const difference = new Float64Array(length);
  // Runs of passages by one author. A small sample has each passage meet several, for a steadier estimate.
  const starts = [...sample.keys()].filter((place) => !place || authorAt(place) !== authorAt(place - 1));
  const partners = Math.min(MOST_PARTNERS, Math.ceil(ENOUGH_PAIRS / sample.length));
  let pairs = 0;
  starts.forEach((start, run) => {
    for (let place = start; place < (starts[run + 1] ?? sample.length); place++) {
      for (let other = Math.max(0, run - partners); other < run; other++, pairs++) {
        const partner = rows[starts[other] + ((place - start) % (starts[other + 1] - starts[other]))];
        for (let i = 0; i < length; i++) difference[i] = rows[place][i] - partner[i];
        for (let i = 0; i < length; i++) addScaled(sums[i], difference, difference[i]);
      }
    }
  });
  return new Matrix(sums).div(2 * pairs || 1);
}
