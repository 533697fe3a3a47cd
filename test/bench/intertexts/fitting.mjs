import { readFileSync } from 'node:fs';
import { Matrix, solve } from 'ml-matrix';
import { FOLDS, isAt, lectio } from './parallels.mjs';

export const WEIGHTS_FILE = 'src/features/intertexts/rerank/weights.json';
export const SHIPPED = JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8'));
/** The lists that each kind of selection is fitted on. */
export const TRAINING = { verse: ['lucan', 'hunter'], prose: ['gospels', 'loci-similes'] };
/** The channels that backward elimination has taken from each kind. */
const ELIMINATED = { prose: ['sound', 'scene'] };

const { SIGNALS, CHANNELS } = lectio;
const WIDTH = SIGNALS.length;
/** On weights of standardised signals. */
const RIDGE = 30;
/** A parallel that the ranker gives less than this share of a search is taken for one that it cannot see. */
const HOPELESS = 3e-4;
/** These are discounts. More of any other signal can only make a parallel likelier. */
const MAY_BE_NEGATIVE = /Register|Mass|^formulas/;
/** Of a search's wrong candidates, those that the shipped weights like best are kept, and a sample of the rest. */
const KEPT = { best: 80, oneIn: 16 };

export function signalsOfMethod(method, kind) {
  const signals = CHANNELS.filter(({ name }) => !ELIMINATED[kind]?.includes(name))
    .filter((channel) => method === 'fused' || channel.method === method)
    .flatMap(({ name, signals }) => signals.map((signal) => `${name}.${signal}`));
  return method === 'words' ? signals.filter((signal) => signal !== 'phrases.withRelatedWord') : signals;
}

/** What fitting needs of a search: rows of signals, the odds that each starts with, and the rows of each parallel. */
export function trainingExample({ parts, prior, parallels, fold }, shipped) {
  const all = parts.flatMap(({ windows, signals }) => {
    const scores = lectio.linearScores(signals, shipped);
    return windows.map((window, row) => ({
      window,
      signals: signals.subarray(row * WIDTH, (row + 1) * WIDTH),
      score: scores[row] + prior(window.document),
    }));
  });
  const rows = all
    .sort((a, b) => b.score - a.score)
    .flatMap((row, rank) => {
      const isKept = rank < KEPT.best || parallels.some((parallel) => isAt(parallel, row.window));
      return isKept || rank % KEPT.oneIn === 0 ? { ...row, standsFor: isKept ? 1 : KEPT.oneIn } : [];
    });
  const found = parallels.map((parallel) => ({
    sharesWords: parallel.sharesWords,
    rows: rows.flatMap(({ window }, row) => (isAt(parallel, window) ? row : [])),
  }));
  return {
    fold,
    signals: lectio.concatenate(
      Float32Array,
      rows.map(({ signals }) => signals),
    ),
    priorOdds: rows.map(({ window, standsFor }) => standsFor * Math.exp(prior(window.document))),
    found: found.filter(({ rows }) => rows.length),
  };
}

function variances(examples) {
  const [sums, squares] = [new Float64Array(WIDTH), new Float64Array(WIDTH)];
  let rows = 0;
  for (const { signals } of examples) {
    for (let at = 0; at < signals.length; at++) {
      sums[at % WIDTH] += signals[at];
      squares[at % WIDTH] += signals[at] ** 2;
    }
    rows += signals.length / WIDTH;
  }
  return Array.from(sums, (sum, i) => Math.max(0, squares[i] / rows - (sum / rows) ** 2) + 1e-9);
}

function meanSignals(signals, rows, odds, total) {
  const mean = new Float64Array(WIDTH);
  for (const row of rows) {
    const share = odds[row] / total;
    for (let i = 0; i < WIDTH; i++) mean[i] += share * signals[row * WIDTH + i];
  }
  return mean;
}

/** Adds one search's part of the gradient and curvature of the log likelihood, and returns its part of that. */
function accumulate({ signals, priorOdds, found }, weights, gradient, curvature) {
  const scores = lectio.linearScores(signals, weights);
  const odds = priorOdds.map((prior, row) => prior * Math.exp(scores[row]));
  const total = lectio.sum(odds);
  const expected = meanSignals(signals, odds.keys(), odds, total);
  let [trust, likelihood] = [0, 0];
  for (const { rows } of found) {
    const mass = lectio.sum(rows.map((row) => odds[row]));
    const share = mass / (mass + HOPELESS * total);
    meanSignals(signals, rows, odds, mass).forEach((value, i) => (gradient[i] += share * (value - expected[i])));
    trust += share;
    likelihood += Math.log(mass / total + HOPELESS);
  }
  // Curvature only sets the size of the steps, so unlikely rows are sampled.
  const deviation = new Float64Array(WIDTH);
  for (let row = 0; curvature && row < odds.length; row++) {
    const isLikely = odds[row] > 0.03 * total;
    if (!isLikely && row % 12 !== 6) continue;
    const weight = (trust * odds[row] * (isLikely ? 1 : 12)) / total;
    for (let i = 0; i < WIDTH; i++) deviation[i] = signals[row * WIDTH + i] - expected[i];
    for (let i = 0; i < WIDTH; i++)
      for (let j = 0; j <= i; j++) curvature[i * WIDTH + j] += weight * deviation[i] * deviation[j];
  }
  return likelihood;
}

export const logLikelihood = (examples, weightsOfFold) =>
  lectio.sum(examples.map((each) => accumulate(each, weightsOfFold[each.fold], new Float64Array(WIDTH))));

/** A conditional logit of the known parallels among each search's candidates, by projected Newton steps. */
export function fit(examples, names, start) {
  // Meaning learns from the parallels that share no word, or it would only learn to find shared words by other means.
  const isMeaning = names.every((name) => signalsOfMethod('meaning').includes(name));
  const useful = examples
    .map((each) => ({ ...each, found: each.found.filter(({ sharesWords }) => !(isMeaning && sharesWords)) }))
    .filter(({ found }) => found.length);
  const penalty = variances(useful).map((variance) => 2 * RIDGE * variance);
  const weights = Object.fromEntries(names.map((name) => [name, start?.[name] ?? 0]));
  for (let step = 0, gain = Infinity; step < 25 && gain > 0.2; step++) {
    const gradient = SIGNALS.map((name, i) => -penalty[i] * (weights[name] ?? 0));
    const curvature = new Float64Array(WIDTH * WIDTH);
    for (const each of useful) accumulate(each, weights, gradient, curvature);
    const isFree = (name, i) => name in weights && (MAY_BE_NEGATIVE.test(name) || weights[name] > 0 || gradient[i] > 0);
    const free = SIGNALS.flatMap((name, i) => (isFree(name, i) ? i : []));
    const hessian = new Matrix(
      free.map((i) => free.map((j) => curvature[Math.max(i, j) * WIDTH + Math.min(i, j)] + (i === j ? penalty[i] : 0))),
    );
    const change = solve(hessian, Matrix.columnVector(free.map((i) => gradient[i]))).to1DArray();
    gain = lectio.sum(change.map((value, k) => value * gradient[free[k]]));
    // Odds are exponential in the signals, so a full first step from zero overshoots.
    const size = start ? 1 : Math.min(1, 0.3 * (step + 1));
    free.forEach((i, k) => {
      const least = MAY_BE_NEGATIVE.test(SIGNALS[i]) ? -Infinity : 0;
      weights[SIGNALS[i]] = Math.max(least, weights[SIGNALS[i]] + size * change[k]);
    });
  }
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, Number(weight.toFixed(3))]));
}

/** For each fold, weights fitted on the others. `starts` only shortens the search for them. */
export const fitWithoutEachFold = (examples, names, starts) =>
  Array.from({ length: FOLDS }, (_, fold) =>
    fit(
      examples.filter((each) => each.fold !== fold),
      names,
      starts?.[fold],
    ),
  );
