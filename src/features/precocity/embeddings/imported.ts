import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { digest } from '../../../base/digest';
import type { Job } from '../../../base/job';
import { UserError } from '../../../base/user-error';
import { placeOf, textOfPiece, type Passages } from '../passages';
import { append } from '../lists';
import { normalise } from '../../../numeric/vectors';
import { rowOf, type Vectors } from './projection';

const vectorLine = z.object({ key: z.string(), vector: z.array(z.number()).min(2).max(8192) });

/** What goes out to be encoded elsewhere. The key follows the text, so a vector can never land on the wrong passage. */
export function exportedPassage(passages: Passages, passage: number) {
  const piece = passages.piece(passage);
  const text = textOfPiece(piece);
  return { key: digest(text), id: piece.document.info.id, line: placeOf(piece).line, text };
}

/** Reads JSON lines of `{key, vector}`. Lines for other passages are ignored; a passage without a line is an error. */
export async function importVectors(path: string, passages: Passages, job: Job): Promise<Vectors> {
  const waiting = new Map<string, number[]>();
  for (let passage = 0; passage < passages.count; passage++) {
    append(waiting, digest(textOfPiece(passages.piece(passage))), passage);
    await job.yieldOrCancel();
  }
  let vectors: Vectors | undefined;
  let number = 0;
  const refuse = (reason: string) => new UserError(`Line ${number} of ${basename(path)} ${reason}.`);
  const input = createReadStream(path, { signal: job.signal });
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      number++;
      if (!line.trim()) continue;
      const { key, vector } = parsed(line.trim()) ?? {};
      if (!vector)
        throw refuse(
          'is not like {"key": "…", "vector": [0.1, 0.2, …]}: one line of UTF-8, with plain numbers and no NaN or null',
        );
      vectors ??= { dimensions: vector.length, values: new Float32Array(passages.count * vector.length) };
      if (vector.length !== vectors.dimensions)
        throw refuse(`has ${vector.length} numbers, where the first has ${vectors.dimensions}`);
      if (!vector.some(Boolean)) throw refuse('has only zeros, which point nowhere');
      for (const passage of waiting.get(key!) ?? []) {
        rowOf(vectors, passage).set(vector);
        normalise(rowOf(vectors, passage));
      }
      waiting.delete(key!);
    }
  } finally {
    input.destroy();
  }
  const missing = [...waiting.values()].flat();
  if (vectors && !missing.length) return vectors;
  throw new UserError(
    `${basename(path)} has no vector for ${missing.length} of the ${passages.count} passages, such as ${placeOf(passages.piece(missing[0])).citation}. Export the passages again and encode those that are new or changed.`,
  );
}

function parsed(line: string): z.infer<typeof vectorLine> | undefined {
  try {
    return vectorLine.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
