import { Matrix, solve } from 'ml-matrix';
import { marginals, scoresOf } from './chain';

/** One volume: the features of each page, the first being a constant, and the pages that are starts. */
export interface Example {
  rows: number[][];
  starts: number[];
}

export interface Fitting {
  gap: number;
  /** The mean of the Gaussian prior on the weights. */
  prior: number[];
  /** Its precision. The intercept is almost unpenalised. */
  ridge: number;
}

const MOST_STEPS = 100;
const TOLERANCE = 1e-7;

/** The most probable weights, by Newton's method with the curvature that independent pages would give. */
export function fitWeights(examples: Example[], { gap, prior, ridge }: Fitting): number[] {
  const precisions = prior.map((_, k) => (k ? ridge : ridge / 1000));
  const assess = (weights: number[]) => {
    const gradient = weights.map((weight, k) => precisions[k] * (prior[k] - weight));
    const curvature = Matrix.diag(precisions).to2DArray();
    let value = weights.reduce((sum, weight, k) => sum - (precisions[k] * (weight - prior[k]) ** 2) / 2, 0);
    for (const { rows, starts } of examples) {
      const scores = scoresOf(rows, weights);
      const { probabilities, logTotal } = marginals(scores, gap);
      value += starts.reduce((sum, start) => sum + scores[start], -logTotal);
      for (const start of starts) rows[start].forEach((feature, k) => (gradient[k] += feature));
      rows.forEach((row, i) => {
        const p = probabilities[i];
        for (let k = 0; k < row.length; k++) {
          if (!row[k]) continue;
          gradient[k] -= p * row[k];
          for (let l = 0; l < row.length; l++) curvature[k][l] += p * (1 - p) * row[k] * row[l];
        }
      });
    }
    return { weights, value, step: solve(curvature, Matrix.columnVector(gradient)).to1DArray() };
  };
  let best = assess(prior);
  for (let steps = 0, stride = 1; steps < MOST_STEPS; steps++) {
    const { weights, step } = best;
    const next = assess(weights.map((weight, k) => weight + stride * step[k]));
    if (Math.abs(next.value - best.value) < TOLERANCE) break;
    if (next.value > best.value) [best, stride] = [next, 1];
    else stride /= 2;
  }
  return best.weights;
}
