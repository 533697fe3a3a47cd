import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { decode } from '../corpus/decode';
import { messageOf, UserError } from '../corpus/user-error';
import { USER_FOLDER } from '../corpus/user-file';
import { profileOf } from '../language/languages';
import { parseStopList, writeStopList } from '../language/stop-list';
import type { Call } from './call';

const LARGEST_LIST = 2 ** 22;

const fileOf = (language: string) => `${USER_FOLDER}/stop-words.${encodeURIComponent(language)}.txt`;
const lastRead = new Map<string, { bytes: Buffer; forms: ReadonlySet<string> }>();

/** The scholar's own list if there is one, else Lectio's, as folded forms. It is the same object until it changes. */
export function stopWords(call: Call, language: string): ReadonlySet<string> {
  const file = fileOf(language);
  const path = join(call.workspace.roots[0], file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return profileOf(language).stopWords;
  try {
    if (!stats.isFile() || stats.size > LARGEST_LIST) throw new Error('It should be a file of words, of at most 4 MB.');
    const bytes = readFileSync(path);
    if (!lastRead.get(path)?.bytes.equals(bytes)) {
      const { text } = decode(bytes);
      if (/^<{7}/m.test(text)) throw new Error('It has an unresolved merge conflict. Choose which side to keep.');
      lastRead.set(path, { bytes, forms: parseStopList(text, profileOf(language)) });
    }
    return lastRead.get(path)!.forms;
  } catch (error) {
    throw new UserError(`Lectio cannot use the stop words in ${file}. ${messageOf(error)}`);
  }
}

/** The scholar's own list, relative to the corpus. The first time, it is written from Lectio's. */
export async function stopListFile(call: Call, language: string): Promise<string> {
  const path = join(call.workspace.roots[0], fileOf(language));
  if (!existsSync(path)) {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, writeStopList(profileOf(language)));
  }
  return fileOf(language);
}
