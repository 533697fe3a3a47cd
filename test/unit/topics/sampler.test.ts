import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { Job } from '../../../src/base/job';
import { startChain, TOKEN_FIELDS, TOPIC } from '../../../src/models/topics/chain';
import { coherences } from '../../../src/models/topics/coherence';
import { Inferencer } from '../../../src/models/topics/inferencer';
import { logLikelihood } from '../../../src/models/topics/priors';
import { Sweeper } from '../../../src/models/topics/sweeper';
import { train } from '../../../src/models/topics/train';
import { topicWorker } from '../../../src/models/topics/worker';
import { threadsOf } from '../../../src/base/threads';

const range = (count) => Array.from({ length: count }, (_, i) => i);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const inThisThread = (_count, _job, use) => use([topicWorker]);

function bagsOf(chunks) {
  let end = 0;
  return {
    words: Uint32Array.from(chunks.flat()),
    bounds: Uint32Array.from([0, ...chunks.map(({ length }) => (end += length))]),
  };
}

/** p(words, topics) by the urn: token after token, each given those before it. */
function urnProbability(tokens, alpha, beta, wordCount) {
  return tokens.reduce((product, { chunk, word, topic }, i) => {
    const count = (test) => tokens.slice(0, i).filter(test).length;
    const ofTopic =
      (count((t) => t.chunk === chunk && t.topic === topic) + alpha[topic]) /
      (count((t) => t.chunk === chunk) + sum(alpha));
    const ofWord =
      (count((t) => t.topic === topic && t.word === word) + beta) /
      (count((t) => t.topic === topic) + wordCount * beta);
    return product * ofTopic * ofWord;
  }, 1);
}

test('the sampler visits states as often as the exact posterior says', () => {
  const alpha = range(19).map((topic) => ({ 0: 0.6, 5: 0.2, 16: 0.9, 18: 0.3 })[topic] ?? 0.02);
  // A sweep keeps the topics' sizes that it began with, which matters only if they outweigh the words' priors.
  const wordCount = 5000;
  const chain = startChain(bagsOf([[0, 0, 1]]), wordCount, 19, () => 0);
  chain.alpha.set(alpha);
  const features = ([a, b, c]) => [a === b, a === c, ...range(19).map((topic) => c === topic)].map(Number);
  const states = range(19 ** 3).map((state) => [state % 19, Math.floor(state / 19) % 19, Math.floor(state / 361)]);
  const weights = states.map((topics) =>
    urnProbability(
      topics.map((topic, i) => ({ chunk: 0, word: i >> 1, topic })),
      alpha,
      0.3,
      wordCount,
    ),
  );
  const exact = new Float64Array(21);
  const total = sum(weights);
  states.forEach((state, i) => features(state).forEach((has, at) => (exact[at] += (has * weights[i]) / total)));

  const [sweeper, seen, sweeps] = [new Sweeper(chain), new Float64Array(21), 8000];
  for (let sweep = 0; sweep < sweeps; sweep++) {
    sweeper.run({ sweeps: 1, beta: 0.3, seed: 1 });
    features(chain.tokens.filter((_, at) => at % TOKEN_FIELDS === TOPIC)).forEach(
      (has, at) => (seen[at] += has / sweeps),
    );
  }
  exact.forEach((chance, at) => expect(Math.abs(seen[at] - chance)).toBeLessThan(0.05 * Math.sqrt(chance)));
});

test('after some sweeps, the likelihood is that of the urn', () => {
  const bags = bagsOf([
    [0, 1, 1, 2],
    [2, 2, 3],
    [0, 3, 3, 3, 1],
  ]);
  const chain = startChain(bags, 4, 3, (place) => ((place * place) % 5) % 3);
  const alpha = [0.5, 0.25, 2];
  chain.alpha.set(alpha);
  new Sweeper(chain).run({ sweeps: 3, beta: 0.1, seed: 1 });
  const tokens = range(12).map((token) => {
    const [chunk, word, topic] = chain.tokens.subarray(TOKEN_FIELDS * token);
    return { chunk, word, topic };
  });
  expect(logLikelihood(chain, bags.bounds, 0.1)).toBeCloseTo(Math.log(urnProbability(tokens, alpha, 0.1, 4)), 7);
});

/** Twelve topics of 40 words each, of which neighbours share ten; each chunk mixes two. */
function planted() {
  const random = seededRandom(3);
  const pick = (count) => Math.floor(random() * count);
  const pairs = range(400).map(() => [pick(12), pick(12)]);
  return {
    pairs,
    bags: bagsOf(pairs.map((pair) => range(80).map((i) => (30 * pair[Number(i >= 60)] + pick(40)) % 360))),
  };
}

test('planted topics are recovered, and so are the shares of chunks', async () => {
  const { pairs, bags } = planted();
  const fit = await train(bags, { wordCount: 360, topicCount: 12, iterations: 200, seed: 1 }, inThisThread, new Job());
  const found = range(12).map((truth) => {
    const masses = range(12).map((topic) =>
      sum(range(40).map((i) => fit.weights[((30 * truth + i) % 360) * 12 + topic])),
    );
    expect(Math.max(...masses)).toBeGreaterThan(0.9);
    return masses.indexOf(Math.max(...masses));
  });
  const shares = new Inferencer(fit).shares(bags);
  const errors = pairs.map(([main, other], chunk) =>
    Math.abs(shares[12 * chunk + found[main]] - (main === other ? 1 : 0.75)),
  );
  expect(sum(errors) / errors.length).toBeLessThan(0.04);
});

test('one thread and several give the very same model', async () => {
  const { bags } = planted();
  const training = { wordCount: 360, topicCount: 20, iterations: 22, seed: 4 };
  const several = (_count, job, use) => threadsOf(resolve('dist'), 'topics')(8, job, use);
  const withSeveral = await train(bags, training, several, new Job());
  expect(await train(bags, training, inThisThread, new Job())).toEqual(withSeveral);
});

test('coherence is the mean normalised mutual information of pairs', () => {
  const [always, never, some] = coherences(bagsOf([[0, 1, 3], [0, 1], [2], [2]]), 4, [
    [0, 1],
    [0, 2],
    [0, 3],
  ]);
  expect([always, never, some]).toEqual([1, -1, Math.log(2) / Math.log(4)]);
});
