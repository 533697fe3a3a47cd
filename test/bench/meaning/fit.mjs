/** On the weights of standardised signals. */
const RIDGE = 10;
const STEPS = 100;
const [LIKELY, THINNED] = [100, 10];
const FOLDS = 4;

export const scored = (hits, weights) =>
  hits.map((hit) => ({
    ...hit,
    score: Object.keys(weights).reduce((sum, name) => sum + weights[name] * hit.signals[name], 0),
  }));

/**
 * A conditional logit of the known answers among each search's candidates, by projected gradient steps. A search has
 * `hits`, a `weight`, and for each answer a test of whether a hit finds it. No signal but a length may count against.
 */
export function fit(searches) {
  const names = Object.keys(searches[0].hits[0].signals);
  const width = names.length;
  const spread = new Float64Array(width);
  const examples = searches.flatMap(({ hits: all, answers, weight }) => {
    // The unlikely candidates are most of the work, so one in a few stands for the others.
    const sorted = all.toSorted((a, b) => b.score - a.score);
    const isKept = (hit, rank) => rank < LIKELY || answers.some((finds) => finds(hit));
    const hits = sorted.flatMap((hit, rank) =>
      isKept(hit, rank) ? { ...hit, mass: 1 } : rank % THINNED ? [] : { ...hit, mass: THINNED },
    );
    const found = answers
      .map((finds) => hits.flatMap((hit, row) => (finds(hit) ? row : [])))
      .filter((rows) => rows.length);
    return found.length
      ? {
          values: Float64Array.from(hits.flatMap(({ signals }) => Object.values(signals))),
          masses: hits.map(({ mass }) => mass),
          found,
          weight,
        }
      : [];
  });
  for (const { values } of examples) {
    const [rows, means] = [values.length / width, new Float64Array(width)];
    values.forEach((value, at) => (means[at % width] += value / rows));
    values.forEach(
      (value, at) => (spread[at % width] += (values[at] = value - means[at % width]) ** 2 / rows / examples.length),
    );
  }
  const scales = spread.map((variance) => Math.sqrt(variance) || 1);
  const total = examples.reduce((sum, { found, weight }) => sum + weight * found.length, 0);
  const [weights, momentum] = [new Float64Array(width), new Float64Array(width)];
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, i) => -2 * RIDGE * weight * scales[i] ** 2);
    for (const { values, masses, found, weight } of examples) {
      const odds = new Float64Array(values.length / width);
      let all = 0;
      for (let row = 0, at = 0; row < odds.length; row++) {
        let score = 0;
        for (let i = 0; i < width; i++) score += weights[i] * values[at++];
        all += odds[row] = masses[row] * Math.exp(score);
      }
      const shares = odds.map((value) => (-found.length * value) / all);
      for (const rows of found) {
        const mass = rows.reduce((sum, row) => sum + odds[row], 0);
        for (const row of rows) shares[row] += odds[row] / mass;
      }
      for (let row = 0, at = 0; row < odds.length; row++)
        for (let i = 0; i < width; i++) gradient[i] += weight * shares[row] * values[at++];
    }
    names.forEach((name, i) => {
      momentum[i] = 0.8 * momentum[i] + (0.08 * gradient[i]) / total / scales[i] ** 2;
      weights[i] = Math.max(name === 'length' ? -Infinity : 0, weights[i] + momentum[i]);
    });
  }
  return Object.fromEntries(names.map((name, i) => [name, Number(weights[i].toFixed(3))]));
}

/** For each search, weights that were fitted without its `fold`, a whole number. */
export function crossValidated(searches) {
  const fitted = Array.from({ length: FOLDS }, (_, left) => fit(searches.filter(({ fold }) => fold % FOLDS !== left)));
  return ({ fold }) => fitted[fold % FOLDS];
}
