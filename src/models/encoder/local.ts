import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { shareOut } from '../../base/job';
import { messageOf, UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { downloadFolderOf, isHubName, USUAL_ENCODER } from './download';
import { describeModel, type SentenceModel } from './model-folder';
import type { EncoderThread } from './thread';

/** So that asking for more results of a search does not encode the first again. */
const recent = new LRUCache<string, Float32Array>({ max: 2000 });

/** The encoder that is chosen for precocity, or else the usual one, if it is on this computer. Never downloads. */
export function localEncoder({ settings, workspace }: Call): SentenceModel | undefined {
  const chosen = settings.get('lectio.precocity.encoder');
  const folder = [
    ...(chosen ? [resolve(workspace.roots[0], chosen)] : []),
    ...[chosen, USUAL_ENCODER].filter(isHubName).map(downloadFolderOf),
  ].find((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  return folder ? describeModel(folder) : undefined;
}

/** A unit vector for each of a few texts. */
export async function encodeTexts(
  call: Call,
  model: SentenceModel,
  texts: string[],
  step: string,
): Promise<Float32Array[]> {
  const keyOf = (text: string) => `${model.stamp.join()} ${text}`;
  const vectors = new Map(texts.map((text) => [text, recent.get(keyOf(text))]));
  const waiting = [...vectors.keys()].filter((text) => !vectors.get(text));
  if (waiting.length) {
    await call.workspace.threads<EncoderThread>('encoder')(Math.ceil(waiting.length / 8), call.job, (threads) =>
      shareOut(threads, waiting, async (thread, text, index) => {
        call.job.report(step, index / waiting.length);
        const vector = await thread.encode(model, text).catch((error) => {
          throw new UserError(
            `The encoder in ${model.folder} does not run (${messageOf(error)}). Delete it and fetch it again.`,
          );
        });
        vectors.set(text, vector);
        recent.set(keyOf(text), vector);
      }),
    );
  }
  return texts.map((text) => vectors.get(text)!);
}
