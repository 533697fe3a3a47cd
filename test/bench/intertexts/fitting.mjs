import { Matrix, solve } from 'ml-matrix';
import { lectio } from './parallels.mjs';

const { SIGNALS, CHANNELS } = lectio;
const WIDTH = SIGNALS.length;
/** On weights of standardised signals. */
const RIDGE = 30;
/** A parallel that the blend gives less than this share of a search is taken for one that it cannot see. */
const HOPELESS = 3e-4;
/** These are discounts. More of any other signal can only make a parallel likelier. */
const MAY_BE_NEGATIVE = /Register|Mass|^formulas/;

export function signalsOfBlend(blend) {
  const signals = CHANNELS.filter((channel) => blend === 'fused' || channel.blend === blend).flatMap(
    ({ name, signals }) => signals.map((signal) => `${name}.${signal}`),
  );
  return blend === 'words' ? signals.filter((signal) => signal !== 'phrases.withRelatedWord') : signals;
}

/** What fitting needs of an examined line: its signals, and for each parallel the rows that would count as finding it. */
export function example({ parallels }, { signals, stretches }) {
  const rowsOf = ({ isAt }) => stretches.flatMap((stretch, row) => (isAt(stretch) ? row : []));
  const found = parallels.map((parallel) => ({ ...parallel, rows: rowsOf(parallel) }));
  return { signals, found: found.filter(({ rows }) => rows.length) };
}

function variances(examples) {
  const sums = new Float64Array(WIDTH);
  const squares = new Float64Array(WIDTH);
  let rows = 0;
  for (const { signals } of examples) {
    for (let at = 0; at < signals.length; at++) {
      sums[at % WIDTH] += signals[at];
      squares[at % WIDTH] += signals[at] ** 2;
    }
    rows += signals.length / WIDTH;
  }
  return Array.from(sums, (sum, i) => squares[i] / rows - (sum / rows) ** 2 + 1e-9);
}

function meanSignals(signals, rows, shares, total) {
  const mean = new Float64Array(WIDTH);
  for (const row of rows) for (let i = 0; i < WIDTH; i++) mean[i] += (shares[row] / total) * signals[row * WIDTH + i];
  return mean;
}

/** Adds one search's part of the gradient and curvature of the log likelihood. */
function accumulate({ signals, found }, weights, gradient, curvature) {
  const odds = Float64Array.from(lectio.blendSignals(signals, weights), Math.exp);
  const total = odds.reduce((sum, value) => sum + value, 0);
  const expected = meanSignals(signals, odds.keys(), odds, total);
  let trust = 0;
  for (const { rows } of found) {
    const mass = rows.reduce((sum, row) => sum + odds[row], 0);
    const share = mass / (mass + HOPELESS * total);
    meanSignals(signals, rows, odds, mass).forEach((value, i) => (gradient[i] += share * (value - expected[i])));
    trust += share;
  }
  // Curvature only sets the size of the steps, so unlikely rows are sampled.
  const deviation = new Float64Array(WIDTH);
  odds.forEach((value, row) => {
    const isLikely = value > 0.004 * total;
    if (!isLikely && row % 40) return;
    const weight = (trust * value * (isLikely ? 1 : 40)) / total;
    for (let i = 0; i < WIDTH; i++) deviation[i] = signals[row * WIDTH + i] - expected[i];
    for (let i = 0; i < WIDTH; i++)
      for (let j = 0; j < WIDTH; j++) curvature[i * WIDTH + j] += weight * deviation[i] * deviation[j];
  });
}

/** A conditional logit of the known parallels among each search's candidates, by projected Newton steps from zero. */
export function fit(examples, names) {
  // Meaning learns from the parallels that share no word, or it would only learn to find shared words by other means.
  const isMeaning = names.every((name) => signalsOfBlend('meaning').includes(name));
  const useful = examples
    .map(({ signals, found }) => ({ signals, found: found.filter(({ sharesWords }) => !(isMeaning && sharesWords)) }))
    .filter(({ found }) => found.length);
  const penalty = variances(useful).map((variance) => 2 * RIDGE * variance);
  const weights = Object.fromEntries(names.map((name) => [name, 0]));
  for (let step = 0, gain = Infinity; step < 25 && gain > 0.2; step++) {
    const gradient = SIGNALS.map((name, i) => -penalty[i] * (weights[name] ?? 0));
    const curvature = new Float64Array(WIDTH * WIDTH);
    for (const each of useful) accumulate(each, weights, gradient, curvature);
    const hessian = Matrix.from1DArray(WIDTH, WIDTH, curvature).add(Matrix.diag(penalty));
    const isFree = (name, i) => name in weights && (MAY_BE_NEGATIVE.test(name) || weights[name] > 0 || gradient[i] > 0);
    const free = SIGNALS.flatMap((name, i) => (isFree(name, i) ? i : []));
    const change = solve(hessian.selection(free, free), Matrix.columnVector(free.map((i) => gradient[i]))).to1DArray();
    gain = change.reduce((sum, value, k) => sum + value * gradient[free[k]], 0);
    // Odds are exponential in the signals, so a full first step overshoots.
    const size = Math.min(1, 0.3 * (step + 1));
    free.forEach((i, k) => {
      weights[SIGNALS[i]] = Math.max(
        MAY_BE_NEGATIVE.test(SIGNALS[i]) ? -Infinity : 0,
        weights[SIGNALS[i]] + size * change[k],
      );
    });
  }
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, Number(weight.toFixed(3))]));
}

/** For each book, weights fitted on the others. */
export function fitWithoutEachBook(lines, examples, names) {
  const books = [...new Set(lines.map(({ book }) => book))];
  return new Map(
    books.map((book) => [
      book,
      fit(
        examples.filter((_, i) => lines[i].book !== book),
        names,
      ),
    ]),
  );
}
