import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import type * as z from 'zod';
import { digest } from '../../base/digest';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { groupBy } from '../../base/group-by';
import { placeOf, textOfPiece, type Passages } from './passages';

/** The key follows the text, so that a figure computed elsewhere can never land on the wrong passage. */
export const keyOf = (text: string): string => digest(text);

export interface LineFormat<Line> {
  schema: z.ZodType<Line>;
  /** What each line gives a passage, and a line as it should be. */
  noun: string;
  example: string;
  /** Takes a line for the passages that it is of, which may be none. Returns what is wrong with it, if anything. */
  take(line: Line, passages: number[]): string | undefined;
}

/**
 * Reads JSON lines that were computed for exported passages. A line with an `id` is only for that document's. Lines for
 * other passages are ignored; a `wanted` passage without a line is an error.
 */
export async function readPassageLines<Line extends { key: string; id?: string }>(
  path: string,
  passages: Passages,
  wanted: number[],
  format: LineFormat<Line>,
  job: Job,
): Promise<void> {
  const keys: string[] = [];
  for (const passage of wanted) {
    keys[passage] = keyOf(textOfPiece(passages.piece(passage)));
    await job.yieldOrCancel();
  }
  const byKey = groupBy(wanted, (passage) => keys[passage]);
  const missing = new Set(wanted);
  const parsed = (text: string) => {
    try {
      return format.schema.parse(JSON.parse(text));
    } catch {
      return undefined;
    }
  };
  let number = 0;
  const input = createReadStream(path, { signal: job.signal });
  try {
    for await (const text of createInterface({ input, crlfDelay: Infinity })) {
      number++;
      if (!text.trim()) continue;
      const line = parsed(text.trim());
      const sharers = byKey.get(line?.key ?? '') ?? [];
      const named = sharers.filter((passage) => passages.piece(passage).document.info.id === line!.id);
      const taken = named.length ? named : sharers.filter((passage) => missing.has(passage));
      const fault = line
        ? format.take(line, taken)
        : `is not like ${format.example}: one line of UTF-8, with plain numbers and no NaN or null`;
      if (fault) throw new UserError(`Line ${number} of ${basename(path)} ${fault}.`);
      for (const passage of taken) missing.delete(passage);
    }
  } finally {
    input.destroy();
  }
  const [first] = missing;
  if (missing.size)
    throw new UserError(
      `${basename(path)} has no ${format.noun} for ${missing.size} of the ${wanted.length} passages, such as ${placeOf(passages.piece(first)).citation}. Export the passages again and compute those that are new or changed.`,
    );
}
