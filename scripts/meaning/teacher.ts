import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Tokenizer } from '@huggingface/tokenizers';
import type * as Runtime from 'onnxruntime-web';
import { describeModel, readConfig, TOKENIZER_FILE } from '../../src/models/encoder/model-folder';
import { normalise } from '../../src/numeric/vectors';
import { append } from './lexica';
import type { Folders } from './texts';

const BATCH_TOKENS = 512;

/** The sentence encoder's unit vector for each text. They are kept in `work`, since encoding is most of the build. */
export async function encodeAll(
  { encoder: folder, work }: Folders,
  name: string,
  texts: string[],
): Promise<Float32Array[]> {
  const path = join(work, `${name}.encoded`);
  const kept: Map<string, Float32Array> = existsSync(path) ? deserialize(readFileSync(path)) : new Map();
  const waiting = [...new Set(texts)].filter((text) => !kept.has(text));
  if (waiting.length) {
    // The native runtime has the same interface and is several times as quick, but is no dependency of Lectio's.
    const runtime = createRequire(__filename)(process.env.ONNX_RUNTIME ?? 'onnxruntime-web') as typeof Runtime;
    const { weights, limit } = describeModel(folder);
    const session = await runtime.InferenceSession.create(readFileSync(weights), { intraOpNumThreads: 1 });
    const tokenizer = new Tokenizer(readConfig(folder, TOKENIZER_FILE), readConfig(folder, 'tokenizer_config.json'));
    // Texts of one length go together, and so need no padding.
    const byLength = new Map<number, { text: string; ids: number[] }[]>();
    for (const text of waiting) {
      const ids: number[] = tokenizer.encode(text).ids.slice(0, limit);
      append(byLength, ids.length, { text, ids });
    }
    for (const [length, group] of byLength) {
      while (group.length) {
        const batch = group.splice(0, Math.ceil(BATCH_TOKENS / length));
        const ids = BigInt64Array.from(
          batch.flatMap(({ ids }) => ids),
          BigInt,
        );
        const tensor = (values: BigInt64Array) => new runtime.Tensor('int64', values, [batch.length, length]);
        const outputs = await session.run({
          input_ids: tensor(ids),
          attention_mask: tensor(ids.map(() => 1n)),
          token_type_ids: tensor(ids.map(() => 0n)),
        });
        const { data, dims } = outputs[session.outputNames[0]];
        batch.forEach(({ text }, row) => {
          const vector = new Float32Array(dims[2]);
          for (let token = 0, at = row * length * dims[2]; token < length; token++)
            for (let i = 0; i < vector.length; i++) vector[i] += data[at++] as number;
          normalise(vector);
          kept.set(text, vector);
        });
      }
    }
    writeFileSync(path, serialize(kept));
  }
  return texts.map((text) => kept.get(text)!);
}
