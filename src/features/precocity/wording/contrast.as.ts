// AssemblyScript. Arguments of type usize are addresses. A bag is as in grams.ts. Each term has four f64 `sums`: over
// the past's works its weighted rates and their squares, then the same over the future's. It has two i32 `uses`.

/** A change counts half where its t² among the authors is this. */
const HALF_TRUSTED: f32 = 3;
/** A change does not count at all if in effect only so many authors make it, and fully from one more. */
const TOO_FEW_USERS: f32 = 1.2;
/** Each side's rate is drawn towards that of both, as by so many more authors. It tells where a side has few. */
const PRIOR_AUTHORS: f32 = 2;
/** Hides the rounding errors that adding and taking back leave in a sum. Rates are in a million words. */
const TINY: f32 = 1e-9;

/** Adds a bag to one side, or with `sign` −1 takes it back. `rate` is that of one use. */
export function count(bag: usize, size: usize, sums: usize, uses: usize, weight: f64, rate: f64, sign: i32): void {
  const scales = f64x2(sign * weight * rate, sign * weight * rate * rate);
  for (const end = bag + (size << 2); bag < end; bag += 4) {
    const term = <usize>load<u16>(bag);
    const used = <i32>load<u16>(bag, 2);
    const powers = f64x2(<f64>used, <f64>used * <f64>used);
    v128.store(sums + (term << 5), f64x2.add(v128.load(sums + (term << 5)), f64x2.mul(scales, powers)));
    store<i32>(uses + (term << 3), load<i32>(uses + (term << 3)) + sign * used);
  }
}

function all(value: f32): v128 {
  return f32x4.splat(value);
}
function plus(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}
function times(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}
function over(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}
/** a − b, but not below 0. */
function excess(a: v128, b: v128): v128 {
  return f32x4.pmax(all(0), f32x4.sub(a, b));
}
/** Goes the share `part` of the way from a to b. */
function between(a: v128, b: v128, part: f32): v128 {
  return plus(times(a, all(1 - part)), times(b, all(part)));
}

/** x = 2ᵉ·m with m near 1, and log m = 2 artanh((m − 1)/(m + 1)), by its series. */
function log(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, all(<f32>Math.SQRT1_2)), 23);
  const m = i32x4.sub(x, i32x4.shl(exponent, 23));
  const s = over(plus(m, all(-1)), plus(m, all(1)));
  const s2 = times(s, s);
  const series = plus(all(2), times(s2, plus(all(2.0 / 3), times(s2, plus(all(2.0 / 5), times(s2, all(2.0 / 7)))))));
  return plus(times(f32x4.convert_i32x4_s(exponent), all(<f32>Math.LN2)), times(s, series));
}

function sumOf(entry: usize, sums: usize): f32 {
  return <f32>load<f64>(sums + ((<usize>load<u16>(entry)) << 5));
}

/** One of the sums of the next four terms, as a mean. */
function gather(bag: usize, sums: usize, weight: f32): v128 {
  const values = f32x4(sumOf(bag, sums), sumOf(bag + 4, sums), sumOf(bag + 8, sums), sumOf(bag + 12, sums));
  return f32x4.pmax(all(0), times(values, all(1 / weight)));
}

function scatter(bag: usize, out: usize, values: v128): void {
  v128.store32_lane(out + ((<usize>load<u16>(bag, 0)) << 2), values, 0);
  v128.store32_lane(out + ((<usize>load<u16>(bag, 4)) << 2), values, 1);
  v128.store32_lane(out + ((<usize>load<u16>(bag, 8)) << 2), values, 2);
  v128.store32_lane(out + ((<usize>load<u16>(bag, 12)) << 2), values, 3);
}

/** From 0 to 1: whether enough of a side's authors use a term. Where it has only one or two, half of them must do. */
function breadthOf(rate: v128, squares: v128, authors: f32): v128 {
  const users = over(times(all(authors), times(rate, rate)), plus(squares, all(TINY)));
  return f32x4.pmin(all(1), excess(users, all(min(TOO_FEW_USERS, authors / 2))));
}

/**
 * Writes three f32 for each term of a bag, four terms at a time: how far the authors agree that its rate has changed,
 * from 0 to 1; that times the log ratio of its two rates; and the log of its rate over both sides. `earlier` and `later`
 * are the effective numbers of authors.
 */
export function weigh(
  bag: usize,
  size: usize,
  sums: usize,
  pastWeight: f32,
  futureWeight: f32,
  earlier: f32,
  later: f32,
  pseudoRate: f32,
  trusts: usize,
  logRatios: usize,
  logRates: usize,
): void {
  const laterShare = later / (earlier + later);
  for (const end = bag + (size << 2); bag < end; bag += 16) {
    const before = gather(bag, sums, pastWeight);
    const squaresBefore = gather(bag, sums + 8, pastWeight);
    const after = gather(bag, sums + 16, futureWeight);
    const squaresAfter = gather(bag, sums + 24, futureWeight);
    const pooled = between(before, after, laterShare);

    const rises = f32x4.gt(after, before);
    const breadth = v128.bitselect(
      breadthOf(after, squaresAfter, later),
      breadthOf(before, squaresBefore, earlier),
      rises,
    );
    const variance = excess(between(squaresBefore, squaresAfter, laterShare), times(pooled, pooled));
    const change = times(f32x4.sub(after, before), f32x4.sub(after, before));
    const chance = plus(times(variance, all(HALF_TRUSTED * (1 / earlier + 1 / later))), all(TINY));
    const trust = over(times(breadth, change), plus(change, chance));

    const from = plus(between(before, pooled, PRIOR_AUTHORS / (earlier + PRIOR_AUTHORS)), all(pseudoRate));
    const to = plus(between(after, pooled, PRIOR_AUTHORS / (later + PRIOR_AUTHORS)), all(pseudoRate));
    scatter(bag, trusts, trust);
    scatter(bag, logRatios, times(trust, log(over(to, from))));
    scatter(bag, logRates, log(times(plus(between(before, after, 0.5), all(pseudoRate)), all(1e-6))));
  }
}
