import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { threadsOf } from '../../../src/base/threads';
import { downloadModel } from '../../../src/models/encoder/download';
import { describeModel } from '../../../src/models/encoder/model-folder';
import { Job } from '../../../src/base/job';

const [NAME, TEXTS, WORDS] = ['Xenova/all-MiniLM-L6-v2', 8, 170];

/** Times a real encoder in the built worker, and compares its vectors with Python's. */
export async function checkEncoder(scratch) {
  const folder = join(scratch, 'encoder');
  await downloadModel(NAME, folder, new Job());
  const model = describeModel(folder);
  const words = readFileSync('dist/sample/1862 Lincoln.txt', 'utf8').split(/\s+/);
  const texts = Array.from({ length: TEXTS }, (_, i) => words.slice(i * WORDS, (i + 1) * WORDS).join(' '));
  const ours = await threadsOf(resolve('dist'), 'encoder')(1, new Job(), async ([thread]) => {
    for (const text of texts.slice(0, 2)) await thread.encode(model, text);
    const [began, vectors] = [performance.now(), []];
    for (const text of texts) vectors.push(await thread.encode(model, text));
    const rate = (1000 * TEXTS * WORDS) / (performance.now() - began);
    console.log(
      `${NAME} (limit ${model.limit}, ${model.pooling} pooling): ${rate.toFixed(0)} words a second on one core`,
    );
    return vectors;
  });
  const output = execFileSync(process.env.PYTHON ?? 'python3', ['test/bench/precocity/encode.py', folder], {
    input: JSON.stringify(texts),
  });
  const gaps = JSON.parse(output).flatMap((vector, text) => vector.map((value, i) => Math.abs(value - ours[text][i])));
  console.log(`Greatest difference from Python's onnxruntime: ${Math.max(...gaps).toExponential(1)}`);
}
