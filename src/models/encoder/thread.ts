import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Runtime from 'onnxruntime-web';
import type { SentenceModel } from './model-folder';
import { openOnnxEncoder } from './onnx-encoder';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- its ES module needs import.meta, which the bundle lacks
const runtime = require('onnxruntime-web') as typeof Runtime;
runtime.env.wasm.wasmPaths = pathToFileURL(join(__dirname, sep)).href;
// One thread for each text, so that a vector does not depend on the number of cores.
runtime.env.wasm.numThreads = 1;

let encoder: ReturnType<typeof openOnnxEncoder> | undefined;

export const encoderThread = {
  encode: async (model: SentenceModel, text: string) => (await (encoder ??= openOnnxEncoder(runtime, model)))(text),
};

export type EncoderThread = typeof encoderThread;
