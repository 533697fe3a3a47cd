import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { messageOf, UserError } from '../../base/user-error';

/** In order of preference. */
export const WEIGHT_FILES = ['onnx/model.onnx', 'model.onnx', 'onnx/model_quantized.onnx', 'model_quantized.onnx'];
export const TOKENIZER_FILE = 'tokenizer.json';
export const CONFIG_FILES = ['config.json', 'tokenizer_config.json'];
/** Where Sentence Transformers says how long a text a model was trained on, and how it pools. */
export const RECIPE_FILES = ['sentence_bert_config.json', '1_Pooling/config.json'];

const POOLINGS = {
  mean_tokens: 'mean',
  mean_sqrt_len_tokens: 'mean',
  cls_token: 'cls',
  max_tokens: 'max',
  lasttoken: 'lasttoken',
} as const;
const BERT_LIMIT = 512;

export type Pooling = (typeof POOLINGS)[keyof typeof POOLINGS];

export interface SentenceModel {
  folder: string;
  weights: string;
  /** In the model's own tokens, special ones included. */
  limit: number;
  pooling: Pooling;
  /** Changes when the weights or the tokenizer do. */
  stamp: number[];
}

/** Empty where the file is missing. */
export function readConfig(folder: string, name: string): Record<string, unknown> {
  const path = join(folder, name);
  if (!existsSync(path)) return {};
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (error) {
    throw new UserError(
      `${path} is damaged (${messageOf(error)}). Restore it, or delete the folder and fetch the model again.`,
    );
  }
}

export function describeModel(folder: string): SentenceModel {
  const weights = WEIGHT_FILES.map((name) => join(folder, name)).find((path) => existsSync(path));
  const tokenizer = join(folder, TOKENIZER_FILE);
  if (!weights || !existsSync(tokenizer))
    throw new UserError(
      `${folder} is not an ONNX sentence encoder: it needs ${TOKENIZER_FILE} and ${WEIGHT_FILES[0]}.`,
    );
  const [config, tokenizerConfig, recipe, pooling] = [...CONFIG_FILES, ...RECIPE_FILES].map((name) =>
    readConfig(folder, name),
  );
  const number = (value: unknown) => z.number().min(8).safeParse(value).data;
  const limit = Math.min(
    number(recipe.max_seq_length) ?? BERT_LIMIT,
    number(tokenizerConfig.model_max_length) ?? Infinity,
    number(config.max_position_embeddings) ?? Infinity,
  );
  const stamp = [weights, tokenizer].map((path) => statSync(path)).flatMap(({ size, mtimeMs }) => [size, mtimeMs]);
  return { folder, weights, limit, pooling: poolingOf(pooling, basename(folder)), stamp };
}

/** Without a recipe, the mean, as in Sentence Transformers. */
function poolingOf(config: Record<string, unknown>, name: string): Pooling {
  const flagged = Object.keys(config).flatMap(
    (key) => (config[key] === true && /^pooling_mode_(.+)/.exec(key)?.[1]) || [],
  );
  const [mode = 'mean', ...more] = typeof config.pooling_mode === 'string' ? [config.pooling_mode] : flagged;
  const known = Object.entries(POOLINGS).find((names) => names.includes(mode));
  if (known && !more.length) return known[1];
  throw new UserError(
    `${name} pools its tokens in a way that Lectio cannot (${[mode, ...more].join(', ')}). Choose another encoder.`,
  );
}
