import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf, UserError } from '../../corpus/user-error';
import type { Job } from '../../store/job';
import { CONFIG_FILES, describeModel, readConfig, RECIPE_FILES, TOKENIZER_FILE, WEIGHT_FILES } from './model-folder';

/** `owner/model`; never a path that could leave the cache. */
export const isHubName = (name: string): boolean => /^[a-z0-9][\w.-]*\/[a-z0-9][\w.-]*$/i.test(name);

/** The hub answers 401 for a model that does not exist, and 403 for one that is gated. */
const ABSENT = [401, 403, 404];

/** Fetches a model into `folder`, which appears only once it is whole. */
export async function downloadModel(name: string, folder: string, job: Job): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const partial = await mkdtemp(join(dirname(folder), '.partial-'));
  const fetchFrom = (model: string, file: string) => fetchFile(model, file, join(partial, file), job);
  try {
    if (!(await fetchFrom(name, TOKENIZER_FILE)))
      throw new UserError(`Hugging Face has no public model ${name} with a ${TOKENIZER_FILE}. Check the name.`);
    for (const file of CONFIG_FILES) await fetchFrom(name, file);
    // Conversions to ONNX often leave the recipe behind, but name the model that they were made from.
    const original = readConfig(partial, 'config.json')._name_or_path;
    for (const file of RECIPE_FILES) {
      if (!(await fetchFrom(name, file)) && typeof original === 'string' && isHubName(original))
        await fetchFrom(original, file);
    }
    let hasWeights = false;
    for (const file of WEIGHT_FILES) hasWeights ||= await fetchFrom(name, file);
    if (!hasWeights)
      throw new UserError(`${name} has no ONNX weights. Choose a model that has, such as Xenova/all-MiniLM-L6-v2.`);
    describeModel(partial);
    if (!existsSync(folder)) await rename(partial, folder);
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

/** False where the model has no such file. */
async function fetchFile(model: string, file: string, path: string, job: Job): Promise<boolean> {
  const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
  try {
    const response = await fetch(`${hub}/${model}/resolve/main/${file}`, { signal: job.signal });
    if (!response.ok) {
      await response.body?.cancel();
      if (ABSENT.includes(response.status)) return false;
      throw new Error(`HTTP ${response.status}`);
    }
    const size = Number(response.headers.get('content-length'));
    await mkdir(dirname(path), { recursive: true });
    await pipeline(async function* () {
      let [received, shown] = [0, -1];
      for await (const bytes of response.body as unknown as AsyncIterable<Uint8Array>) {
        const percent = size > 1e6 ? Math.min(100, Math.floor((100 * (received += bytes.length)) / size)) : 0;
        if (percent > shown) job.report(`Downloading ${model}`, (shown = percent) / 100);
        yield bytes;
      }
    }, createWriteStream(path));
    return true;
  } catch (error) {
    job.signal.throwIfAborted();
    const cause = messageOf((error as Error).cause ?? error);
    throw new UserError(
      `Lectio could not download ${model} (${cause}). Nothing was kept. Check your connection and try again.`,
    );
  }
}
