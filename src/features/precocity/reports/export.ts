import { existsSync } from 'node:fs';
import { saveWhole } from '../../../base/save';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { exportedPassage } from '../embeddings/imported';
import { shortPassages } from '../embeddings/training-pairs';
import { Passages } from '../passages';
import { usableWorks } from '../scope';

/** Writes the passages as JSON lines, to be encoded elsewhere. */
export async function exportPassages(
  call: Call,
  { path, language }: { path: string; language?: string },
): Promise<number> {
  if (!path.endsWith('.jsonl')) throw new UserError('Give the file of passages a name that ends in .jsonl.');
  const { works } = await usableWorks(call, language, { representation: 'embeddings' });
  const passages = new Passages(works, shortPassages);
  function* lines() {
    for (let passage = 0; passage < passages.count; passage++) {
      call.job.signal.throwIfAborted();
      call.job.report('Writing the passages', passage / passages.count);
      yield `${JSON.stringify(exportedPassage(passages, passage))}\n`;
    }
  }
  // An existing file may hold vectors that took hours to compute.
  if (existsSync(path)) throw new UserError(`${path} already exists. Give a new name.`);
  await saveWhole(path, lines());
  return passages.count;
}
