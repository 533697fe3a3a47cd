import { existsSync } from 'node:fs';
import { changeFile } from '../base/change-file';
import { messageOf } from '../base/user-error';
import { decode } from '../corpus/decode';
import { refusal, refuseConflict, USER_FOLDER, userFileBytes, userFilePath } from '../corpus/user-file';
import { profileOf } from '../language/languages';
import { parseStopList, writeStopList } from '../language/stop-list';
import type { Call } from './call';

const LARGEST_LIST = 2 ** 22;

const nameOf = (language: string) => `stop-words.${encodeURIComponent(language)}.txt`;
const lastRead = new Map<string, { bytes: Buffer; forms: ReadonlySet<string> }>();

/** The scholar's own list if there is one, else Lectio's, as folded forms. It is the same object until it changes. */
export function stopWords(call: Call, language: string): ReadonlySet<string> {
  const name = nameOf(language);
  const bytes = userFileBytes(call.workspace.roots[0], name, LARGEST_LIST);
  if (!bytes) return profileOf(language).stopWords;
  if (!lastRead.get(name)?.bytes.equals(bytes))
    lastRead.set(name, { bytes, forms: parseStopList(textOf(name, bytes), profileOf(language)) });
  return lastRead.get(name)!.forms;
}

function textOf(name: string, bytes: Buffer): string {
  let text;
  try {
    text = decode(bytes).text;
  } catch (error) {
    throw refusal(name, `cannot be used. ${messageOf(error)}`);
  }
  refuseConflict(name, text);
  return text;
}

/** The scholar's own list, relative to the corpus. The first time, it is written from Lectio's. */
export async function stopListFile(call: Call, language: string): Promise<string> {
  const path = userFilePath(call.workspace.roots[0], nameOf(language));
  if (!existsSync(path)) await changeFile(path, (saved) => saved ?? writeStopList(profileOf(language)));
  return `${USER_FOLDER}/${nameOf(language)}`;
}
