import { twoSidedStudentP } from '../../../numeric/distributions';

/** Below this share of their size, differences between values are rounding. */
const ROUNDING = 1e-9;

function product(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

const unlessRounding = (remainder: Float64Array, whole: Float64Array) =>
  product(remainder, remainder) > ROUNDING ** 2 * product(whole, whole) ? remainder : remainder.fill(0);

function centred(values: ArrayLike<number>): Float64Array {
  const [whole, remainder] = [new Float64Array(values), new Float64Array(values.length)];
  let total = 0;
  for (let i = 0; i < whole.length; i++) total += whole[i];
  for (let i = 0; i < whole.length; i++) remainder[i] = whole[i] - total / whole.length;
  return unlessRounding(remainder, whole);
}

/** Pearson's r; null if either side does not vary. */
export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number | null {
  const [x, y] = [centred(a), centred(b)];
  const scale = Math.sqrt(product(x, x) * product(y, y));
  return scale ? Math.max(-1, Math.min(1, product(x, y) / scale)) : null;
}

/** The chance of an r at least this far above 0, among `count` independent pairs. */
export function upperTailOfCorrelation(r: number, count: number): number {
  if (count <= 2) return 1;
  const half = twoSidedStudentP(r * Math.sqrt((count - 2) / (1 - r * r)), count - 2) / 2;
  return r > 0 ? half : 1 - half;
}

/** What is left of the values when their least-squares line is taken away. */
export function detrended(times: ArrayLike<number>, values: ArrayLike<number>): Float64Array {
  const [x, y] = [centred(times), centred(values)];
  const slope = product(x, y) / product(x, x);
  return unlessRounding(
    y.map((value, i) => value - slope * x[i]),
    y,
  );
}
