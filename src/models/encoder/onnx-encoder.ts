import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import type * as Runtime from 'onnxruntime-web';
import { normalise } from '../../numeric/vectors';
import { readConfig, TOKENIZER_FILE, type Pooling, type SentenceModel } from './model-folder';

interface Encoding {
  encode(text: string, options?: { add_special_tokens: boolean }): { ids: number[] };
}

/** Gives a text its unit vector. One longer than the model's limit is read in equal parts, whose vectors are averaged. */
export async function openOnnxEncoder(
  { InferenceSession, Tensor }: typeof Runtime,
  { folder, weights, limit, pooling }: SentenceModel,
) {
  const tokenizer: Encoding = new Tokenizer(
    readConfig(folder, TOKENIZER_FILE),
    readConfig(folder, 'tokenizer_config.json'),
  );
  const session = await InferenceSession.create(readFileSync(weights));
  const idsOf = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const [bare, framed] = [idsOf('a'), tokenizer.encode('a').ids];
  const opening = framed.slice(0, framed.indexOf(bare[0]));
  const closing = framed.slice(opening.length + bare.length);

  async function run(ids: number[]): Promise<Float32Array> {
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
      position_ids: [...ids.keys()],
    };
    const tensorOf = (name: string) =>
      new Tensor('int64', BigInt64Array.from(inputs[name] ?? [], BigInt), [1, ids.length]);
    const outputs = await session.run(Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(name)])));
    const { data, dims } = outputs.sentence_embedding ?? outputs[session.outputNames[0]];
    return pool(data as Float32Array, dims[dims.length - 1], pooling);
  }

  return async (text: string): Promise<Float32Array> => {
    const ids = idsOf(text);
    const parts = Math.ceil(ids.length / (limit - opening.length - closing.length)) || 1;
    let sum: Float32Array | undefined;
    for (let part = 0; part < parts; part++) {
      const [from, to] = [part, part + 1].map((bound) => Math.floor((bound * ids.length) / parts));
      const vector = await run([...opening, ...ids.slice(from, to), ...closing]);
      normalise(vector);
      sum = sum?.map((value, i) => value + vector[i]) ?? vector;
    }
    normalise(sum!);
    return sum!;
  };
}

/** Up to a positive factor. */
function pool(states: Float32Array, width: number, pooling: Pooling): Float32Array {
  if (pooling === 'lasttoken') return states.slice(-width);
  const vector = states.slice(0, width);
  if (pooling === 'cls') return vector;
  for (let at = width; at < states.length; at++)
    vector[at % width] = pooling === 'max' ? Math.max(vector[at % width], states[at]) : vector[at % width] + states[at];
  return vector;
}
