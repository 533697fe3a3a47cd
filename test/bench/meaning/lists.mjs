import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadSource } from '../published/source.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const lectio = await loadSource(scratch, [
  '../scripts/meaning/lemmas',
  '../scripts/meaning/lexica',
  'language/lemmatizer/lemmatizer',
  'language/profiles/greek/lemmas',
  'base/job',
  'context/call',
  'context/selection',
  'context/workspace',
  'engine/engine',
  ...['languages', 'query', 'ranking', 'translations'].map((name) => `features/intertexts/across/${name}`),
  ...['explain', 'query', 'ranking', 'rerank'].map((name) => `features/intertexts/scenes/${name}`),
  'features/intertexts/query/scratch',
  'features/intertexts/retrieve/retriever',
  'models/encoder/model-folder',
  'models/encoder/onnx-encoder',
  'models/meaning/blocks',
]);

export const optionsFor = (...roots) => ({
  roots: roots.map((root) => resolve(root)),
  settings: {},
  distFolder: resolve('dist'),
});

export const callOn = (...roots) => new lectio.Call(new lectio.Workspace(optionsFor(...roots)), new lectio.Job());

export function readList(data, name) {
  const text = readFileSync(join(data, 'parallels', `${name}.tsv`), 'utf8');
  const [header, ...rows] = text
    .split(/\r?\n/)
    .filter(Boolean)
    .map((row) => row.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, i) => [column, row[i]])));
}

/** The percentage of ranks, from 1, that are at most `top`. */
export const within = (ranks, top) => ((100 * ranks.filter((rank) => rank <= top).length) / ranks.length).toFixed(1);
