import { sum } from '../../numeric/arrays';
import { logGamma } from '../../numeric/distributions';
import { topicSizes, type Chain } from './chain';

/** For each whole number that occurs among some counts, other than 0, how often it does. */
type Histogram = { values: number[]; times: number[] };

const FIXED_POINT_STEPS = 10;
/** A topic that empties may yet be taken up again. */
const LEAST_PRIOR = 1e-4;
/** On text without themes the best priors grow without bound. */
const GREATEST_PRIOR = 50;

function histogram(counts: ArrayLike<number>, first = 0, step = 1): Histogram {
  const small = new Uint32Array(256);
  const result: Histogram = { values: [], times: [] };
  const add = (value: number, times: number) => result.values.push(value) && result.times.push(times);
  for (let at = first; at < counts.length; at += step) {
    const count = counts[at] | 0;
    if (count >= small.length) add(count, 1);
    else small[count]++;
  }
  for (let value = 1; value < small.length; value++) if (small[value]) add(value, small[value]);
  return result;
}

const chunkLengths = (bounds: Uint32Array) => histogram(bounds.subarray(1).map((end, chunk) => end - bounds[chunk]));

/** Of each topic, its counts in the chunks. */
const inChunks = ({ chunkCounts, topicCount, stride }: Chain) =>
  Array.from({ length: topicCount }, (_, topic) => histogram(chunkCounts, topic, stride));

function digamma(x: number): number {
  let shifted = 0;
  for (; x < 6; x++) shifted += 1 / x;
  const square = 1 / (x * x);
  return Math.log(x) - 0.5 / x - square * (1 / 12 - square * (1 / 120 - square / 252)) - shifted;
}

/** The sum of f(count + prior) − f(prior) over the counts. */
function gain({ values, times }: Histogram, prior: number, f: (x: number) => number): number {
  const base = f(prior);
  return values.reduce((sum, value, i) => sum + times[i] * (f(value + prior) - base), 0);
}

const bounded = (prior: number) => Math.min(GREATEST_PRIOR, Math.max(LEAST_PRIOR, prior));

/** Moves each topic's prior towards its likeliest value, by the fixed point of Minka (2000), eq. 55. */
export function optimiseAlpha(chain: Chain, bounds: Uint32Array): void {
  const [{ alpha }, lengths, topics] = [chain, chunkLengths(bounds), inChunks(chain)];
  for (let step = 0; step < FIXED_POINT_STEPS; step++) {
    const whole = gain(lengths, sum(alpha), digamma);
    topics.forEach((counts, topic) => {
      alpha[topic] = bounded((alpha[topic] * gain(counts, alpha[topic], digamma)) / whole);
    });
  }
}

/** log p(words, topics | α, β), which MALLET reports too (Griffiths and Steyvers 2004, eqs. 2 and 3). */
export function logLikelihood(chain: Chain, bounds: Uint32Array, beta: number): number {
  const { alpha, wordCounts, wordCount } = chain;
  return (
    sum(inChunks(chain).map((counts, topic) => gain(counts, alpha[topic], logGamma))) -
    gain(chunkLengths(bounds), sum(alpha), logGamma) +
    gain(histogram(wordCounts), beta, logGamma) -
    gain(histogram(topicSizes(chain)), wordCount * beta, logGamma)
  );
}
