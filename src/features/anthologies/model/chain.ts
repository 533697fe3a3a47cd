/**
 * A volume as a sequence: any set of pages may be its starts, with a probability that grows as the exponential of
 * their summed scores, so long as no two are less than `gap` apart. With a gap of 1 that is logistic regression.
 */

const logSum = (a: number, b: number) => (a < b ? b + Math.log1p(Math.exp(a - b)) : a + Math.log1p(Math.exp(b - a)));

/** Entry `i` combines, by `combine`, the scores of all allowed sets among the first `i` pages. */
function sweep(scores: Float64Array, gap: number, combine: (a: number, b: number) => number): Float64Array {
  const totals = new Float64Array(scores.length + 1);
  for (let i = 0; i < scores.length; i++)
    totals[i + 1] = combine(totals[i], scores[i] + totals[Math.max(0, i + 1 - gap)]);
  return totals;
}

/** The probability that each page is a start, and the log of the normalising sum. */
export function marginals(scores: Float64Array, gap: number): { probabilities: Float64Array; logTotal: number } {
  const { length } = scores;
  const forward = sweep(scores, gap, logSum);
  const backward = sweep(scores.slice().reverse(), gap, logSum);
  const probabilities = scores.map((score, i) =>
    Math.exp(forward[Math.max(0, i + 1 - gap)] + score + backward[Math.max(0, length - i - gap)] - forward[length]),
  );
  return { probabilities, logTotal: forward[length] };
}

/** The likeliest set of starts. */
export function bestStarts(scores: Float64Array, gap: number): number[] {
  const best = sweep(scores, gap, Math.max);
  const starts = [];
  for (let end = scores.length; end > 0;) {
    const isStart = best[end] > best[end - 1];
    if (isStart) starts.push(end - 1);
    end -= isStart ? gap : 1;
  }
  return starts.reverse();
}

export const scoresOf = (rows: number[][], weights: number[]): Float64Array =>
  Float64Array.from(rows, (row) => row.reduce((sum, value, k) => sum + value * weights[k], 0));
