// Search across languages and for scenes: what cross-validated weights find, and how long a search takes.
// ENCODER, the folder of a sentence encoder, adds its second pass; ONNX_RUNTIME names a runtime other than Lectio's.
import { createRequire } from 'node:module';
import { measureAcross } from './meaning/across.mjs';
import { measureLemmas } from './meaning/lemmas.mjs';
import { lectio } from './meaning/lists.mjs';
import { measureScenes } from './meaning/scenes.mjs';
import { measureTimes } from './meaning/times.mjs';

async function encoderIn(folder) {
  const runtime = createRequire(import.meta.url)(process.env.ONNX_RUNTIME ?? 'onnxruntime-web');
  const encode = await lectio.openOnnxEncoder(runtime, lectio.describeModel(folder));
  return async (texts) => {
    const vectors = [];
    for (const text of texts) vectors.push(await encode(text));
    return vectors;
  };
}

const [data, ...names] = process.argv.slice(2);
const PARTS = {
  lemmas: () => measureLemmas(data),
  across: () => measureAcross(data),
  scenes: async () => measureScenes(data, process.env.ENCODER && (await encoderIn(process.env.ENCODER))),
  times: () => measureTimes(data),
};
for (const name of names.length ? names : Object.keys(PARTS)) await PARTS[name]();
process.exit();
