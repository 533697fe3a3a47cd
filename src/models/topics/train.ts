import type { Job, Threads } from '../../base/job';
import { mix, seededRandom } from '../../numeric/random';
import type { Bags } from './bags';
import { startChain, TOKEN_FIELDS, TOPIC, type Chain } from './chain';
import { mergeTopics } from './merging';
import { logLikelihood, optimiseAlpha } from './priors';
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
  /** Each topic's tokens. */
  sizes: Float64Array;
  /** Of the sampler's last state. */
  logLikelihoodPerToken: number;
}

export const DEFAULT_ITERATIONS = 200;
const SWEEPS_A_ROUND = 5;
const TOKENS_A_THREAD = 25_000;

/** The prior for words, at the usual value (MALLET's and tomotopy's default). */
const BETA = 0.01;
/** The sum of the topics' priors at first, or less in short chunks, which it would drown. */
const FIRST_ALPHA_SUM = 50;
/** At first the words' priors add up to this share of a topic's tokens. Much more empties many topics. */
const FIRST_SMOOTHING = 0.25;
const GREATEST_BETA = 0.25;
/** After this share of the sweeps the prior for words is `BETA`, and the topics are the mean of the later states. */
const COOLED_AT = 0.8;

/** The spare topics are merged away when this share of the sweeps is done. Until then all have the same prior. */
const MERGED_AT = 0.35;
const SPARE_SHARE = 0.6;
const MOST_SPARE_TOPICS = 24;

/**
 * With a small prior for words, each word clings to the topics it first fell into, and the sampler needs a thousand
 * sweeps. So that prior starts high and is lowered as the share of sweeps `done` grows.
 */
function annealedBeta(done: number, tokenCount: number, { topicCount, wordCount }: Training): number {
  const first = Math.min(GREATEST_BETA, Math.max(2 * BETA, (FIRST_SMOOTHING * tokenCount) / (topicCount * wordCount)));
  return BETA * (first / BETA) ** (Math.max(0, 1 - done / COOLED_AT) ** 0.7);
}

/**
 * Latent Dirichlet allocation by collapsed Gibbs sampling, with a prior for each topic as in Wallach et al. (2009).
 * A sampler that has put two themes in one topic never parts them, so it starts with topics to spare.
 */
export function train(bags: Bags, training: Training, threads: Threads<TopicWorker>, job: Job): Promise<Fit> {
  const { wordCount, topicCount, iterations, seed } = training;
  const tokenCount = bags.words.length;
  return threads(Math.ceil(tokenCount / TOKENS_A_THREAD), job, async (workers) => {
    let done = 0;
    const sweepUntil = async (chain: Chain, last: number, afterRound?: () => void) => {
      await Promise.all(workers.map((worker, part) => worker.attach(chain, part, workers.length)));
      while (done < last) {
        job.report('Learning topics', done / iterations);
        const sweeps = Math.min(last - done, SWEEPS_A_ROUND);
        const round = { sweeps, beta: annealedBeta(done / iterations, tokenCount, training), seed: mix(seed) + done };
        await Promise.all(workers.map((worker) => worker.sweep(round)));
        done += sweeps;
        afterRound?.();
      }
    };

    const withSpare = topicCount + Math.min(Math.ceil(topicCount * SPARE_SHARE), MOST_SPARE_TOPICS);
    const random = seededRandom(seed);
    const wide = startChain(bags, wordCount, withSpare, () => Math.floor(random() * withSpare));
    wide.alpha.fill(Math.min(FIRST_ALPHA_SUM, tokenCount / wide.chunkCount) / withSpare, 0, withSpare);
    await sweepUntil(wide, Math.floor(MERGED_AT * iterations));

    const merged = mergeTopics(wide, topicCount);
    const chain = startChain(bags, wordCount, topicCount, (place) => merged[wide.tokens[TOKEN_FIELDS * place + TOPIC]]);
    merged.forEach((topic, old) => (chain.alpha[topic] += wide.alpha[old]));
    const counts = new Float32Array(chain.wordCounts.length);
    let averaged = 0;
    await sweepUntil(chain, iterations, () => {
      optimiseAlpha(chain, bags.bounds);
      if (done <= COOLED_AT * iterations) return;
      for (let at = 0; at < counts.length; at++) counts[at] += chain.wordCounts[at];
      averaged++;
    });
    for (let at = 0; at < counts.length; at++) counts[at] /= averaged;
    return {
      ...topicsBySize(chain, counts),
      logLikelihoodPerToken: logLikelihood(chain, bags.bounds, BETA) / tokenCount,
    };
  });
}

function topicsBySize({ wordCount, topicCount, stride, alpha }: Chain, counts: Float32Array) {
  const sizes = new Float64Array(stride);
  for (let at = 0; at < counts.length; at++) sizes[at % stride] += counts[at] + BETA;
  const order = Array.from({ length: topicCount }, (_, topic) => topic).sort((a, b) => sizes[b] - sizes[a] || a - b);
  const weights = new Float32Array(wordCount * topicCount);
  for (let word = 0, at = 0; word < wordCount; word++) {
    for (const topic of order) weights[at++] = (counts[word * stride + topic] + BETA) / sizes[topic];
  }
  return {
    weights,
    alpha: Float32Array.from(order, (topic) => alpha[topic]),
    sizes: Float64Array.from(order, (topic) => sizes[topic]),
  };
}
