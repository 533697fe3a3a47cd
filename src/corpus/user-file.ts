import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { changeFile } from '../base/change-file';
import { messageOf, UserError } from '../base/user-error';
import { isWithin } from '../base/within';
import { LARGEST_FILE } from './limits';

export const USER_FOLDER = '.lectio';

/** A kind of JSON file in which the scholar's own work is kept. docs/development/formats.md describes each. */
export interface UserFile<Content extends object> {
  /** Within `.lectio/`. */
  name: string;
  version: number;
  /** Use `z.looseObject`, so that fields added by hand survive a save. */
  schema: z.ZodType<Content>;
  empty: Content;
}

export const refusal = (name: string, reason: string): UserError =>
  new UserError(`${USER_FOLDER}/${name} ${reason} Lectio has not changed it.`);

export function refuseConflict(name: string, text: string): void {
  if (/^<{7}/m.test(text))
    throw refusal(name, 'has an unresolved merge conflict. Open it and choose which side to keep.');
}

/** Where a file of `.lectio/` is or will be. Throws unless it is safe to read and write. */
export function userFilePath(root: string, name: string, largest = LARGEST_FILE): string {
  const path = join(root, USER_FOLDER, name);
  if (!isWithin([root], path))
    throw refusal(name, 'is a link that leads out of the folder of texts. Put the file itself in its place.');
  const stats = reading(name, () => statSync(path, { throwIfNoEntry: false }));
  if (stats && (!stats.isFile() || stats.size > largest))
    throw refusal(name, `should be a file of at most ${largest / 2 ** 20} MB.`);
  return path;
}

/** Undefined if there is no such file. */
export function userFileBytes(root: string, name: string, largest?: number): Buffer | undefined {
  const path = userFilePath(root, name, largest);
  return reading(name, () => statSync(path, { throwIfNoEntry: false }) && readFileSync(path));
}

function reading<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw refusal(name, `cannot be read (${messageOf(error)}).`);
  }
}

function parse<Content extends object>(kind: UserFile<Content>, bytes?: Buffer): Content {
  if (!bytes) return structuredClone(kind.empty);
  const damaged = (how: string) => refusal(kind.name, `is damaged (${how}). Mend it or restore a copy.`);
  // Read leniently and saved again, its accented letters would be lost.
  if (!isUtf8(bytes)) throw refusal(kind.name, 'is not in UTF-8. Open it in its own encoding and save it as UTF-8.');
  const text = new TextDecoder().decode(bytes);
  refuseConflict(kind.name, text);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw damaged(messageOf(error));
  }
  const stated = z.object({ version: z.coerce.number().default(1) }).safeParse(parsed);
  if (!stated.success) throw damaged(z.prettifyError(stated.error));
  if (stated.data.version > kind.version)
    throw refusal(kind.name, 'was saved by a newer Lectio. Update Lectio to open it.');
  const content = kind.schema.safeParse(parsed);
  if (!content.success) throw damaged(z.prettifyError(new z.ZodError(content.error.issues.slice(0, 3))));
  return content.data;
}

export const readUserFile = <Content extends object>(root: string, kind: UserFile<Content>): Promise<Content> =>
  Promise.resolve().then(() => parse(kind, userFileBytes(root, kind.name)));

/** A file that cannot be read is left alone. `change` may be run more than once. */
export async function updateUserFile<Content extends object>(
  root: string,
  kind: UserFile<Content>,
  change: (content: Content) => Content,
): Promise<void> {
  const { version } = kind;
  await changeFile(userFilePath(root, kind.name), (saved) => {
    // Nothing is saved that could not be read again. The fields come out in the schema's order, so no save moves lines.
    const content = kind.schema.parse(change(parse(kind, saved)));
    return `${JSON.stringify(Object.assign({ version }, content, { version }), null, 2)}\n`;
  });
}
