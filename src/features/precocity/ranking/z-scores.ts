import { median, rootMeanSquare } from 'simple-statistics';
import { normalQuantile } from '../../../numeric/distributions';
import { groupBy } from '../../../base/group-by';
import { countedPassages, type WorkScore, type WorkScoreRule } from './work-scores';

export interface Contender extends Pick<WorkScore, 'precocity' | 'passages' | 'spread'> {
  year: number;
  words: number;
}

type Dated = Pick<Contender, 'year'>;

const [LEAST_PEERS, MOST_PEERS] = [10, 60];
const MAD_TO_DEVIATION = 1.4826;

/** The median absolute deviation, scaled to estimate a standard deviation. */
function robustSpread(values: number[]): number {
  const middle = median(values);
  return MAD_TO_DEVIATION * median(values.map((value) => Math.abs(value - middle)));
}

/**
 * How far each work stands above those of similar date and length, in standard deviations. Every estimate is a median,
 * so that a work far ahead of the rest does not raise the bar that it is measured by.
 */
export function zScores(works: Contender[], rule: WorkScoreRule): number[] {
  const luck = lengthAdvantages(works, rule);
  const fair = works.map(({ precocity }, i) => precocity - luck[i]);
  const slope = dateSlope(works, fair);
  const values = fair.map((value, i) => value - slope * works[i].year);
  const result = new Array<number>(works.length);
  for (const members of lengthClasses(works)) {
    const usual = mediansByDate(works, members, values);
    const residuals = members.map((i) => values[i] - usual.get(works[i].year)!);
    const middle = median(residuals);
    const spread = robustSpread(residuals) || rootMeanSquare(residuals) || 1;
    members.forEach((i, place) => (result[i] = (residuals[place] - middle) / spread));
  }
  return result;
}

/** What a work gains merely by having passages to choose from: the expected top quarter of so many normal draws. */
function lengthAdvantages(works: Contender[], rule: WorkScoreRule): number[] {
  // The median of a small sample's deviation falls short of the true one by this factor (Wilson and Hilferty 1931).
  const spreads = works
    .filter(({ passages }) => passages > 1)
    .map(({ spread, passages }) => spread / (1 - 2 / (9 * (passages - 1))) ** 1.5);
  const spread = spreads.length >= 5 ? median(spreads) : robustSpread(works.map(({ precocity }) => precocity));
  const expected = new Map<number, number>();
  for (const passages of new Set(works.map((work) => work.passages))) {
    const count = countedPassages(passages, rule);
    let sum = 0;
    // Blom's approximation to the normal order statistics.
    for (let place = 1; place <= count; place++) sum -= normalQuantile((place - 0.375) / (passages + 0.25));
    expected.set(passages, count < passages ? sum / count : 0);
  }
  return works.map(({ passages }) => spread * expected.get(passages)!);
}

/** Of the line through the medians of the earliest and the latest third (Tukey's resistant line). */
export function dateSlope(works: Dated[], values: number[]): number {
  const years = works.map(({ year }) => year).sort((a, b) => a - b);
  const third = Math.floor(years.length / 3);
  const [earlyEnd, lateStart] = [years[third - 1], years[years.length - third]];
  if (third < LEAST_PEERS / 2 || earlyEnd === lateStart) return 0;
  const [early, late] = [(year: number) => year <= earlyEnd, (year: number) => year >= lateStart].map((holds) => ({
    year: median(years.filter(holds)),
    value: median(values.filter((_, i) => holds(works[i].year))),
  }));
  return (late.value - early.value) / (late.year - early.year);
}

/** More works allow narrower classes. Works of the same length stay together. */
function lengthClasses(works: Contender[]): number[][] {
  const size = works.length / Math.max(1, Math.round(Math.sqrt(works.length) / 3));
  const order = [...works.keys()].sort((a, b) => works[a].words - works[b].words);
  const classes: number[][] = [[]];
  order.forEach((i, place) => {
    const isFull = classes[classes.length - 1].length >= Math.floor(size);
    if (isFull && order.length - place >= size / 2 && works[i].words > works[order[place - 1]].words) classes.push([]);
    classes[classes.length - 1].push(i);
  });
  return classes;
}

/** For each year, the median of the members nearest to it in date. Years are taken whole. */
function mediansByDate(works: Dated[], members: number[], values: number[]): Map<number, number> {
  const wanted = Math.min(members.length, Math.max(LEAST_PEERS, Math.min(MOST_PEERS, members.length / 2)));
  const byYear = groupBy(members, (i) => works[i].year);
  const usualIn = (year: number) => median(nearestInDate(byYear, year, wanted).map((i) => values[i]));
  return new Map([...byYear.keys()].map((year) => [year, usualIn(year)]));
}

/** The values of the years around `year`, going no further out than it takes to have `wanted` of them. */
export function nearestInDate<Value>(byYear: Map<number, Value[]>, year: number, wanted: number): Value[] {
  const values: Value[] = [];
  let reach = 0;
  for (const other of [...byYear.keys()].sort((a, b) => Math.abs(a - year) - Math.abs(b - year))) {
    if (values.length >= wanted && Math.abs(other - year) > reach) break;
    for (const value of byYear.get(other)!) values.push(value);
    reach = Math.abs(other - year);
  }
  return values;
}
