import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { changeFile } from '../../base/change-file';
import { isWithin } from '../../base/within';
import { readCondition, writeCondition } from '../../corpus/conditions';
import type { SettingValues } from '../settings';

export const FILTER = 'lectio.subcorpus';
const SETTINGS_FILE = '.vscode/settings.json';

/** For each column that holds names, what an old value has become. */
export type NewNames = Record<'id' | 'file' | 'folder', Map<string, string[]>>;

function renamedCondition(written: string, newNames: NewNames): string {
  try {
    const { column, test, isNegated, values } = readCondition(written);
    const names = test === '=' ? newNames[column.toLowerCase() as keyof NewNames] : undefined;
    if (!values.some((value) => names?.has(value))) return written;
    const now = new Set(values.flatMap((value) => names!.get(value) ?? value));
    return writeCondition(column, isNegated ? '!=' : '=', [...now]);
  } catch {
    // Whatever uses the filter will say what is wrong with it.
    return written;
  }
}

/** Undefined if the settings' filter names nothing that was renamed. */
export function renamedFilter(settings: SettingValues | undefined, newNames: NewNames): string[] | undefined {
  const before = settings?.[FILTER];
  const after = Array.isArray(before) ? before.map((each) => renamedCondition(String(each), newNames)) : undefined;
  return after && !isDeepStrictEqual(after, before) ? after : undefined;
}

/** Changes the filter that is saved with the folder, and no other character of its settings. Returns their file if so. */
export async function saveRenamedFilter(root: string, newNames: NewNames): Promise<string[]> {
  const path = join(root, SETTINGS_FILE);
  const filterIn = (text: string) => renamedFilter(parse(text) as SettingValues | undefined, newNames);
  if (!existsSync(path) || !isWithin([root], path) || !filterIn(readFileSync(path, 'utf8'))) return [];
  await changeFile(path, (saved) => {
    const text = saved?.toString() ?? '';
    const filter = filterIn(text);
    return filter ? applyEdits(text, modify(text, [FILTER], filter, {})) : text;
  });
  return [SETTINGS_FILE];
}
