import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { digest } from '../../../base/digest';
import { shareOut, type Job } from '../../../base/job';
import { messageOf, UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { downloadEncoder, downloadFolderOf, isHubName } from '../../../models/encoder/download';
import { describeModel, type SentenceModel } from '../../../models/encoder/model-folder';
import type { EncoderThread } from '../../../models/encoder/thread';
import { concatenate } from '../../../numeric/arrays';
import type { Lexicon } from '../../../store/lexicon';
import type { Vectors } from './projection';
import { textOfExcerpt, type Excerpt } from './training-pairs';

export type EncoderSource =
  { kind: 'words' } | { kind: 'imported'; path: string; stamp: number[] } | { kind: 'onnx'; model: SentenceModel };

const pathOf = (call: Call, name: string) => resolve(call.workspace.roots[0], name);

/** Never downloads. */
export function findEncoder(call: Call, name: string): EncoderSource {
  if (!name) return { kind: 'words' };
  const path = pathOf(call, name);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isFile()) return { kind: 'imported', path, stamp: [found.size, found.mtimeMs] };
  if (found) return { kind: 'onnx', model: describeModel(path) };
  if (!isHubName(name) || name.endsWith('.jsonl'))
    throw new UserError(
      `The encoder ${name} is neither a file, a folder nor a Hugging Face name such as Xenova/all-MiniLM-L6-v2.`,
    );
  if (existsSync(downloadFolderOf(name))) return { kind: 'onnx', model: describeModel(downloadFolderOf(name)) };
  throw new UserError(
    `The encoder ${name} is not on this computer. Fetch it with Lectio: Choose Precocity Method, or with --encoder ${name} on the command line.`,
  );
}

/** Downloads the encoder if it is a Hugging Face name that is not here yet. Only a command that the scholar runs may call this. */
export async function fetchEncoder(call: Call, { name }: { name: string }): Promise<void> {
  if (isHubName(name) && !name.endsWith('.jsonl') && !existsSync(pathOf(call, name)))
    await downloadEncoder(name, call.job);
  findEncoder(call, name);
}

const SAVING_MS = 60_000;

/** Encoding is slow, so vectors are kept by text: an edit, or a run that was cancelled, costs only what is new. */
export async function encodeWithModel(
  call: Call,
  model: SentenceModel,
  excerpts: Excerpt[],
  lexicon: Lexicon,
  job: Job,
): Promise<Vectors> {
  const { models } = call.workspace;
  const name = `encoded passages ${lexicon.language} ${JSON.stringify(model)}`;
  const kept = (await models.load<Map<string, Float32Array>>(name)) ?? new Map<string, Float32Array>();
  const keys: string[] = [];
  const waiting = new Map<string, Excerpt>();
  for (const excerpt of excerpts) {
    const key = digest(textOfExcerpt(excerpt, lexicon));
    keys.push(key);
    if (!kept.has(key)) waiting.set(key, excerpt);
    await job.yieldOrCancel();
  }
  let saved = Date.now();
  const encode = async (
    thread: { encode: EncoderThread['encode'] },
    [key, excerpt]: [string, Excerpt],
    index: number,
  ) => {
    job.report('Encoding passages', index / waiting.size);
    const vector = await thread.encode(model, textOfExcerpt(excerpt, lexicon)).catch((error) => {
      throw new UserError(
        `The encoder in ${model.folder} does not run (${messageOf(error)}). Delete it and fetch it again, or choose another.`,
      );
    });
    kept.set(key, vector);
    if (Date.now() - saved < SAVING_MS) return;
    saved = Date.now();
    await models.save(name, kept);
  };
  if (waiting.size) {
    try {
      await call.workspace.threads<EncoderThread>('encoder')(Math.ceil(waiting.size / 8), job, (threads) =>
        shareOut(threads, [...waiting], encode),
      );
    } finally {
      await models.save(name, kept);
    }
  }
  const rows = keys.map((key) => kept.get(key)!);
  return { dimensions: rows[0].length, values: concatenate(Float32Array, rows) };
}
