import { sum } from '../../../numeric/arrays';
import { twoSidedStudentP } from '../../../numeric/distributions';
import { ranksOf } from '../../../numeric/ranks';
import { correlation, upperTailOfCorrelation } from './correlation';

/** With fewer authors, their spread is too ill known to test against, and the works take their place. */
const FEWEST_AUTHORS = 8;
/** Without any one author, at least this much of the slope must be left. */
const LEAST_SLOPE_LEFT = 0.25;

/** The least-squares slope, and what it would be without each cluster in turn, where the rest have several times. */
function slopesWithout(times: Float64Array, values: ArrayLike<number>, clusters: number[], count: number) {
  const centre = sum(times) / times.length;
  // For each cluster, and last for all: the count and the sums of x, y, x² and xy.
  const sums = new Float64Array(5 * (count + 1));
  const add = (at: number, x: number, y: number) => {
    sums[at]++;
    sums[at + 1] += x;
    sums[at + 2] += y;
    sums[at + 3] += x * x;
    sums[at + 4] += x * y;
  };
  for (let work = 0; work < times.length; work++) {
    add(5 * clusters[work], times[work] - centre, values[work]);
    add(5 * count, times[work] - centre, values[work]);
  }
  const slopeWithout = (cluster: number) => {
    const left = (at: number) => sums[5 * count + at] - (cluster < 0 ? 0 : sums[5 * cluster + at]);
    const spread = left(3) - left(1) ** 2 / left(0);
    return spread > 1e-6 ? (left(4) - (left(1) * left(2)) / left(0)) / spread : NaN;
  };
  const others = Array.from({ length: count }, (_, cluster) => slopeWithout(cluster));
  return { slope: slopeWithout(-1), others: others.filter((each) => !Number.isNaN(each)) };
}

/** By the jackknife over clusters (CR3 in MacKinnon, Nielsen and Webb 2023). */
function pByJackknife({ slope, others }: ReturnType<typeof slopesWithout>): number {
  const squares = others.reduce((sum, other) => sum + (other - slope) ** 2, 0);
  const error = Math.sqrt(((others.length - 1) / others.length) * squares);
  return error && twoSidedStudentP(slope / error, others.length - 1);
}

function meansOf(values: ArrayLike<number>, authors: number[], count: number): Float64Array {
  const [sums, works] = [new Float64Array(count), new Float64Array(count)];
  for (let work = 0; work < authors.length; work++) {
    sums[authors[work]] += values[work];
    works[authors[work]]++;
  }
  return sums.map((sum, author) => sum / works[author]);
}

/**
 * Makes a test that gives the two-sided p that the works' shares move with time, in a `direction`, by more than the choice of works and
 * authors explains. The regression over works must show it, and so must a test in which one author's books count once:
 * the jackknife, or the rank correlation of the authors' means, which can see what only the last few of them have.
 * `authors` numbers them from 0.
 */
export function samplingTest(times: Float64Array, authors: number[]) {
  const count = authors.reduce((most, author) => Math.max(most, author + 1), 0);
  const ranked = (values: ArrayLike<number>) => ranksOf(meansOf(values, authors, count));
  const rankedTimes = ranked(times);
  return (shares: ArrayLike<number>, direction: number): number => {
    const byAuthor = slopesWithout(times, shares, authors, count);
    if (!(byAuthor.slope * direction > 0)) return 1;
    if (count > 2 && byAuthor.others.some((other) => other / byAuthor.slope < LEAST_SLOPE_LEFT)) return 1;
    const pOf = (a: ArrayLike<number>, b: ArrayLike<number>) =>
      2 * upperTailOfCorrelation(direction * (correlation(a, b) ?? 0), a.length);
    const robust =
      count < FEWEST_AUTHORS
        ? pByJackknife(slopesWithout(times, shares, [...times.keys()], times.length))
        : 2 * Math.min(pByJackknife(byAuthor), pOf(rankedTimes, ranked(shares)));
    return Math.min(1, Math.max(pOf(times, shares), robust));
  };
}
