import { sum } from '../../numeric/arrays';
import { logGamma } from '../../numeric/distributions';
import type { Chain } from './chain';

/** For each whole number that occurs among some counts, other than 0, how often it does. */
type Histogram = { values: number[]; times: number[] };

/** All that the likelihood and the priors depend on. */
export interface Tallies {
  chunkLengths: Histogram;
  /** Of each topic, its counts in the chunks. */
  inChunks: Histogram[];
  topicSizes: Histogram;
  inWords: Histogram;
}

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
    else if (count) small[count]++;
  }
  small.forEach((times, value) => times && add(value, times));
  return result;
}

export function topicSizes({ shardTotals, stride, topicCount }: Chain): Float64Array {
  const sizes = new Float64Array(stride);
  for (let at = 0; at < shardTotals.length / 2; at++) sizes[at % stride] += shardTotals[at];
  return sizes.subarray(0, topicCount);
}

export function tally(chain: Chain, bounds: Uint32Array): Tallies {
  return {
    chunkLengths: histogram(bounds.subarray(1).map((end, chunk) => end - bounds[chunk])),
    inChunks: Array.from({ length: chain.topicCount }, (_, topic) => histogram(chain.chunkCounts, topic, chain.stride)),
    topicSizes: histogram(topicSizes(chain)),
    inWords: histogram(chain.wordCounts),
  };
}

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
export function optimiseAlpha({ chunkLengths, inChunks }: Tallies, alpha: Float32Array): void {
  for (let step = 0; step < FIXED_POINT_STEPS; step++) {
    const whole = gain(chunkLengths, sum(alpha), digamma);
    inChunks.forEach((counts, topic) => {
      alpha[topic] = bounded((alpha[topic] * gain(counts, alpha[topic], digamma)) / whole);
    });
  }
}

/** The same for the one prior that all words share. */
export function optimiseBeta({ inWords, topicSizes }: Tallies, wordCount: number, beta: number): number {
  for (let step = 0; step < FIXED_POINT_STEPS; step++) {
    beta = bounded((beta * gain(inWords, beta, digamma)) / (wordCount * gain(topicSizes, wordCount * beta, digamma)));
  }
  return beta;
}

/** log p(words, topics | α, β), which MALLET reports too (Griffiths and Steyvers 2004, eqs. 2 and 3). */
export function logLikelihood(tallies: Tallies, alpha: Float32Array, beta: number, wordCount: number): number {
  return (
    tallies.inChunks.reduce((total, counts, topic) => total + gain(counts, alpha[topic], logGamma), 0) -
    gain(tallies.chunkLengths, sum(alpha), logGamma) +
    gain(tallies.inWords, beta, logGamma) -
    gain(tallies.topicSizes, wordCount * beta, logGamma)
  );
}
