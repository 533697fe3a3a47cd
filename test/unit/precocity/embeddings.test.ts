import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import * as runtime from 'onnxruntime-web';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { downloadModel } from '../../../src/models/encoder/download';
import { describeModel } from '../../../src/models/encoder/model-folder';
import { openOnnxEncoder } from '../../../src/models/encoder/onnx-encoder';
import { learnProjection } from '../../../src/features/precocity/embeddings/projection';
import { rankingLoss } from '../../../src/features/precocity/embeddings/ranking-loss';
import { textOfExcerpt, trainingPairs } from '../../../src/features/precocity/embeddings/training-pairs';
import { personalNames } from '../../../src/features/precocity/exclusions/names';
import { Passages, shortPassages } from '../../../src/features/precocity/passages';
import { Job } from '../../../src/base/job';
import { filesOf } from '../../support/changing-corpus';
import { corpusOf, folderOf } from '../../support/corpus';
import { tinyEncoder } from '../../support/tiny-encoder';

const random = seededRandom(1);
const noise = (length, size = 1) => Array.from({ length }, () => size * (random() - 0.5));

test('the gradient of the ranking loss equals its finite differences', () => {
  const { weights, measure, differentiate } = rankingLoss(32);
  weights.set(noise(32 * 32));
  const [vectors, pairs] = [Float32Array.from(noise(20 * 32)), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]];
  measure(vectors, pairs);
  const gradient = differentiate().slice();
  for (const at of [0, 45, 517, 1023]) {
    const lossAt = (step) => {
      const kept = weights[at];
      weights[at] += step;
      const { loss } = measure(vectors, pairs);
      weights[at] = kept;
      return loss;
    };
    expect(gradient[at]).toBeCloseTo((lossAt(0.01) - lossAt(-0.01)) / 0.02, 1);
  }
});

test('tuning learns to ignore what neighbours do not share', async () => {
  const values = Array.from({ length: 1000 }, () => noise(10)).flatMap((shared) =>
    [0, 1].flatMap(() => [...shared, ...noise(10, 3)]),
  );
  const pairs = { dimensions: 20, values: Float32Array.from(values) };
  const { tuning } = await learnProjection(pairs, pairs, random, new Job());
  expect(tuning.foundBefore / tuning.heldOut).toBeLessThan(0.3);
  expect(tuning.foundAfter / tuning.heldOut).toBeGreaterThan(0.9);
});

test('passages end at sentences, and the second of a pair has other personal names', async () => {
  const cast = ['Emma', 'Harriet', 'Knightley', 'Weston', 'Elton'];
  const text = Array.from(
    { length: 60 },
    (_, i) => `Then ${cast[i % 5]} walked slowly to the house in Highbury again.`,
  ).join(' ');
  const corpus = await corpusOf(filesOf([{ id: 'emma', year: 1815, text }]));
  const lexicon = corpus.lexicon('en');
  const passages = new Passages(corpus.works, shortPassages);
  expect([passages.count, passages.words(0), passages.words(1)]).toEqual([2, 300, 300]);
  const names = await personalNames(corpus.works, lexicon, new Job());
  expect(names.map((form) => lexicon.forms.word(form))).toEqual(cast.map((name) => name.toLowerCase()).sort());
  const [[first, second]] = trainingPairs(passages, names, 10, random).map((pair) =>
    pair.map((excerpt) => textOfExcerpt(excerpt, lexicon)),
  );
  const nameless = (words) => words.replace(new RegExp(cast.join('|'), 'g'), 'X');
  expect(text.startsWith(first)).toBe(true);
  expect(second).not.toBe(first);
  expect(nameless(second)).toBe(nameless(first));
});

const model = tinyEncoder({
  '[UNK]': [0, 0, 0],
  '[CLS]': [0, 0, 1],
  '[SEP]': [0, 0, 1],
  oak: [1, 0, 0],
  ash: [0, 3, 0],
});
const recipe = (limit, mode) => ({
  'sentence_bert_config.json': JSON.stringify({ max_seq_length: limit }),
  '1_Pooling/config.json': JSON.stringify({ pooling_mode_mean_tokens: false, [`pooling_mode_${mode}`]: true }),
});
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));

test.each([
  ['the mean by default', {}, 'Oak oak ash', [2, 3, 2]],
  ['the first token', recipe(64, 'cls_token'), 'oak ash', [0, 0, 1]],
  ['the maximum', recipe(64, 'max_tokens'), 'oak oak ash', [1, 3, 1]],
  [
    'equal parts past the limit',
    recipe(8, 'mean_tokens'),
    'oak '.repeat(4) + 'ash '.repeat(4),
    unit([4, 0, 2]).map((value, i) => value + unit([0, 12, 2])[i]),
  ],
])('an ONNX encoder takes %s', async (_, config, text, expected) => {
  runtime.env.wasm.numThreads = 1;
  const encode = await openOnnxEncoder(runtime, describeModel(folderOf({ ...model, ...config })));
  expect([...(await encode(text))]).toEqual(unit(expected).map((value) => expect.closeTo(value, 6)));
});

test('a pooling that Lectio lacks is refused, not replaced', () => {
  expect(() => describeModel(folderOf({ ...model, ...recipe(64, 'weightedmean_tokens') }))).toThrow(/weightedmean/);
});

describe('downloading', () => {
  const converted = { ...model, 'config.json': JSON.stringify({ _name_or_path: 'maker/original' }) };
  const models = {
    'maker/original': recipe(77, 'cls_token'),
    'maker/whole': converted,
    'maker/cut': converted,
    'maker/portal': { ...model, 'onnx/model.onnx': '<!doctype html>Sign in' },
    'maker/apology': { ...model, 'onnx/model.onnx': '{"error": "Busy"}' },
  };
  const hub = createServer((request, response) => {
    const [name, file] = request.url.slice(1).split('/resolve/main/');
    const content = models[name]?.[file];
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, { 'content-length': Buffer.byteLength(content) });
    if (name === 'maker/cut' && file.endsWith('.onnx'))
      response.write(content.subarray(0, 40), () => response.destroy());
    else response.end(content);
  });
  beforeAll(async () => {
    await new Promise((resolve) => hub.listen(0, '127.0.0.1', resolve));
    vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${hub.address().port}`);
  });
  afterAll(() => void hub.close());

  test('a converted model takes its limit and pooling from its original', async () => {
    const folder = join(folderOf(), 'model');
    await downloadModel('maker/whole', folder, new Job());
    expect(describeModel(folder)).toMatchObject({ limit: 77, pooling: 'cls' });
  });

  test.each([
    ['maker/cut', /could not download/],
    ['maker/portal', /sign in/],
    ['maker/apology', /something else/],
    ['maker/missing', /no public model/],
  ])('%s leaves nothing behind', async (name, message) => {
    const cache = folderOf();
    await expect(downloadModel(name, join(cache, 'model'), new Job())).rejects.toThrow(message);
    expect(readdirSync(cache)).toEqual([]);
  });
});
