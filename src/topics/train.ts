import type { Job, Threads } from '../store/job';
import type { Bags } from './bags';
import { startChain, type Chain } from './chain';
import { logLikelihood, optimiseAlpha, optimiseBeta, tally } from './priors';
import type { TopicWorker } from './worker';

export interface Training {
  wordCount: number;
  topicCount: number;
  iterations: number;
  seed: number;
}

export interface Fit {
  /** p(word | topic): a row of topics for each word. The largest topic is the first. */
  weights: Float32Array;
  alpha: Float32Array;
  beta: number;
  /** Of the sampler's last state. */
  logLikelihoodPerToken: number;
}

export const DEFAULT_ITERATIONS = 300;
const E = (n: string, d: number) => Number(process.env[n] ?? d);
const SWEEPS_A_ROUND = E('R', 5);
const TOKENS_A_THREAD = 25_000;
/** The topics are the mean of the states at the ends of this many last rounds. */
const ROUNDS_AVERAGED = 5;

export async function train(bags: Bags, training: Training, threads: Threads<TopicWorker>, job: Job): Promise<Fit> {
  const { wordCount, topicCount, iterations, seed } = training;
  const chain = startChain(bags, wordCount, topicCount, seed);
  const alpha = chain.alpha.subarray(0, topicCount).fill(E('A', 5) / topicCount);
  let beta = 0.01;
  const counts = new Float32Array(chain.wordCounts.length);
  let averaged = 0;
  await threads(Math.ceil(chain.tokenCount / TOKENS_A_THREAD), job, async (workers) => {
    await Promise.all(workers.map((worker) => worker.attach(chain)));
    for (let first = 0; first < iterations; first += SWEEPS_A_ROUND) {
      job.report('Learning topics', first / iterations);
      const end = Math.min(iterations, first + SWEEPS_A_ROUND);
      const heat = Math.max(0, 1 - first / iterations / E('F', 0.8)) ** E('P', 1);
      const used = beta * (E('B', 0.2) / beta) ** heat;
      chain.progress.fill(0);
      await Promise.all(workers.map((worker) => worker.sweep({ first, end, beta: used, seed })));
      const tallies = tally(chain, bags.bounds);
      if (end / iterations >= E('S', 0.05)) optimiseAlpha(tallies, alpha);
      beta = optimiseBeta(tallies, wordCount, beta);
      if (process.env.V && end % 25 === 0)
        console.error(
          end,
          used,
          beta,
          alpha.reduce((a, b) => a + b),
          logLikelihood(tallies, alpha, beta, wordCount) / chain.tokenCount,
        );
      if (iterations - end >= Math.min(iterations / 10, ROUNDS_AVERAGED * SWEEPS_A_ROUND)) continue;
      for (let at = 0; at < counts.length; at++) counts[at] += chain.wordCounts[at];
      averaged++;
    }
  });
  const logLikelihoodPerToken = logLikelihood(tally(chain, bags.bounds), alpha, beta, wordCount) / chain.tokenCount;
  return { ...topicsBySize(chain, counts, beta * averaged), beta, logLikelihoodPerToken };
}

function topicsBySize({ wordCount, topicCount, stride, alpha }: Chain, counts: Float32Array, prior: number) {
  const sizes = new Float64Array(stride);
  for (let at = 0; at < counts.length; at++) sizes[at % stride] += counts[at] + prior;
  const order = Array.from({ length: topicCount }, (_, topic) => topic).sort((a, b) => sizes[b] - sizes[a] || a - b);
  const weights = new Float32Array(wordCount * topicCount);
  for (let word = 0, at = 0; word < wordCount; word++) {
    for (const topic of order) weights[at++] = (counts[word * stride + topic] + prior) / sizes[topic];
  }
  return { weights, alpha: Float32Array.from(order, (topic) => alpha[topic]) };
}
