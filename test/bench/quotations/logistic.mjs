import { Matrix, solve } from 'ml-matrix';

const probability = (row, weights) => 1 / (1 + Math.exp(-row.reduce((sum, x, i) => sum + x * weights[i], 0)));

/** Logistic regression by Newton's method. `scales` are the standard deviations of a Gaussian prior on the weights. */
export function fitLogistic(examples, scales) {
  let weights = scales.map(() => 0);
  for (let step = 0; step < 9; step++) {
    const gradient = weights.map((weight, i) => -weight / scales[i] ** 2);
    const curvature = Matrix.diag(scales.map((scale) => scale ** -2)).to2DArray();
    for (const { row, label } of examples) {
      const p = probability(row, weights);
      row.forEach((x, i) => {
        gradient[i] += (label - p) * x;
        row.forEach((y, j) => (curvature[i][j] += p * (1 - p) * x * y));
      });
    }
    weights = solve(curvature, Matrix.columnVector(gradient))
      .to1DArray()
      .map((change, i) => weights[i] + change);
  }
  return weights;
}

/** Mean log loss and accuracy over five folds. */
export function crossValidate(examples, scales) {
  const chances = [0, 1, 2, 3, 4].flatMap((fold) => {
    const weights = fitLogistic(
      examples.filter((_, i) => i % 5 !== fold),
      scales,
    );
    return examples
      .filter((_, i) => i % 5 === fold)
      .map(({ row, label }) => Math.abs(1 - label - probability(row, weights)));
  });
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return { logLoss: mean(chances.map((p) => -Math.log(p))), accuracy: mean(chances.map((p) => Number(p > 0.5))) };
}

/** Weights by feature, with a constant for each pair of corpora, of which the first pair's is given as `constant`. */
export function fitWeights(examples) {
  const [names, pairs] = [Object.keys(examples[0].features), [...new Set(examples.map(({ pair }) => pair))]];
  const rows = examples.map(({ features, pair, label }) => ({
    row: [...names.map((name) => features[name]), ...pairs.map((each) => Number(each === pair))],
    label,
  }));
  // Bits come in tens, and other features in ones.
  const scales = [...names.map((name) => (/bits|register/i.test(name) ? 0.1 : 0.5)), ...pairs.map(() => 10)];
  const fitted = fitLogistic(rows, scales).map((weight) => Number(weight.toPrecision(3)));
  return {
    weights: { constant: fitted[names.length], ...Object.fromEntries(names.map((name, i) => [name, fitted[i]])) },
    constants: Object.fromEntries(pairs.map((pair, i) => [pair, fitted[names.length + i]])),
    ...crossValidate(rows, scales),
  };
}
