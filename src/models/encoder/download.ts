import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../../base/cache-folder';
import { downloadFolder } from '../../base/download';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { CONFIG_FILES, describeModel, readConfig, RECIPE_FILES, TOKENIZER_FILE, WEIGHT_FILES } from './model-folder';

/** `owner/model`; never a path that could leave the cache. */
export const isHubName = (name: string): boolean => /^[a-z0-9][\w.-]*\/[a-z0-9][\w.-]*$/i.test(name);

/** The encoder that precocity suggests, and with which searches rerank scenes. */
export const USUAL_ENCODER = 'Xenova/all-MiniLM-L6-v2';

export const downloadFolderOf = (name: string): string => join(cacheFolder, 'encoders', name.replace('/', '--'));

/** Does nothing if it is here already. Only a command that the scholar runs may call this. */
export async function downloadEncoder(name: string, job: Job): Promise<void> {
  if (!existsSync(downloadFolderOf(name))) await downloadModel(name, downloadFolderOf(name), job);
}

/** The hub answers 401 for a model that does not exist, and 403 for one that is gated. */
const ABSENT = [401, 403, 404];
const JSON_FILE = { largest: 128 * 2 ** 20, opening: /^\s*\{(?!\s*"(?:error|message)")/ };
/** ONNX allows 2 GB in one file, which begins with the tag of its version number. */
const WEIGHTS = { largest: 2 ** 31, opening: /^[\b]/ };

/** Fetches a model into `folder`, which appears only once it is whole. */
export async function downloadModel(name: string, folder: string, job: Job): Promise<void> {
  const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
  const onProgress = (fraction: number) => job.report(`Downloading ${name}`, fraction);
  onProgress(0);
  await downloadFolder(folder, job, async (fetchFile, draft) => {
    const fetchFrom = (model: string, file: string) =>
      fetchFile({
        address: `${hub}/${model}/resolve/main/${file}`,
        name: file,
        absent: ABSENT,
        ...(WEIGHT_FILES.includes(file) ? { ...WEIGHTS, onProgress } : JSON_FILE),
      });
    if (!(await fetchFrom(name, TOKENIZER_FILE)))
      throw new UserError(`Hugging Face has no public model ${name} with a ${TOKENIZER_FILE}. Check the name.`);
    readConfig(draft, TOKENIZER_FILE);
    for (const file of CONFIG_FILES) await fetchFrom(name, file);
    // Conversions to ONNX often leave the recipe behind, but name the model that they were made from.
    const original = readConfig(draft, 'config.json')._name_or_path;
    for (const file of RECIPE_FILES) {
      if (!(await fetchFrom(name, file)) && typeof original === 'string' && isHubName(original))
        await fetchFrom(original, file);
    }
    let hasWeights = false;
    for (const file of WEIGHT_FILES) hasWeights ||= await fetchFrom(name, file);
    if (!hasWeights)
      throw new UserError(`${name} has no ONNX weights. Choose a model that has, such as ${USUAL_ENCODER}.`);
    describeModel(draft);
  }).catch((error) => {
    // Another window may have fetched it meanwhile.
    if (!existsSync(folder)) throw error;
  });
}
