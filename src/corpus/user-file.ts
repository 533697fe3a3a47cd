import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { messageOf, UserError } from './user-error';

export const USER_FOLDER = '.lectio';

/** A kind of JSON file in which the scholar's own work is kept. */
export interface UserFile<Content extends object> {
  /** Within `.lectio/`. */
  name: string;
  version: number;
  /** Use `z.looseObject`, so that fields added by hand survive a save. */
  schema: z.ZodType<Content>;
  empty: Content;
}

export async function readUserFile<Content extends object>(root: string, kind: UserFile<Content>): Promise<Content> {
  const path = join(root, USER_FOLDER, kind.name);
  if (!existsSync(path)) return structuredClone(kind.empty);
  const refuse = (reason: string) => new UserError(`${USER_FOLDER}/${kind.name} ${reason} Lectio has not changed it.`);
  const text = new TextDecoder().decode(await readFile(path));
  if (/^<{7}/m.test(text)) throw refuse('has an unresolved merge conflict. Open it and choose which side to keep.');
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw refuse(`is damaged (${messageOf(error)}). Mend it or restore a copy.`);
  }
  const version = z.object({ version: z.number() }).safeParse(parsed).data?.version;
  if (version && version > kind.version) throw refuse('was saved by a newer Lectio. Update Lectio to open it.');
  const content = kind.schema.safeParse(parsed);
  if (!content.success) throw refuse(`is damaged (${z.prettifyError(content.error)}). Mend it or restore a copy.`);
  return content.data;
}

/** Reads, changes and saves under a lock, so that two windows lose nothing. A file that cannot be read is left alone. */
export async function updateUserFile<Content extends object>(
  root: string,
  kind: UserFile<Content>,
  change: (content: Content) => Content,
): Promise<Content> {
  const path = join(root, USER_FOLDER, kind.name);
  await mkdir(dirname(path), { recursive: true });
  const release = await lock(path, { realpath: false, retries: { retries: 60, minTimeout: 20, maxTimeout: 250 } });
  try {
    const content = change(await readUserFile(root, kind));
    await writeFileAtomic(path, `${JSON.stringify({ version: kind.version, ...content }, null, 2)}\n`);
    return content;
  } finally {
    await release();
  }
}
