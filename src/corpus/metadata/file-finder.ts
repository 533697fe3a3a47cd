import { posix } from 'node:path';
import { baseName, formatOf, withoutExtension } from '../formats';

const loosely = (path: string) => path.normalize('NFC').toLowerCase();

/**
 * Finds the files that a table in `folder` may mean by a name: typed in another case, without its extension or its
 * folder, or as a full path on another computer. It only ever looks among `files`.
 */
export function fileFinder(files: string[]): (written: string, folder: string) => string[] {
  const exact = new Set(files);
  let byName: Map<string, string[]> | undefined;
  const named = (name: string) => {
    if (!byName) {
      byName = new Map();
      for (const file of files) {
        const key = loosely(withoutExtension(baseName(file)));
        if (!byName.get(key)?.push(file)) byName.set(key, [file]);
      }
    }
    return byName.get(name) ?? [];
  };

  return (written, folder) => {
    const path = posix.normalize(written.replaceAll('\\', '/'));
    const beside = posix.join(folder, path);
    if (exact.has(beside)) return [beside];
    const wanted = loosely(path);
    const name = baseName(wanted);
    const candidates = [
      ...named(name).map((file) => ({ file, as: loosely(withoutExtension(file)) })),
      ...(formatOf(name) ? named(withoutExtension(name)).map((file) => ({ file, as: loosely(file) })) : []),
    ];
    const tests = [
      (as: string) => as === loosely(beside),
      (as: string) => as.startsWith(loosely(`${folder}/`)) && as.endsWith(`/${wanted}`),
      (as: string) => `/${as}`.endsWith(`/${wanted}`) || wanted.endsWith(`/${as}`),
    ];
    const matches = tests.map((test) => candidates.filter(({ as }) => test(as))).find(({ length }) => length) ?? [];
    return [...new Set(matches.map(({ file }) => file))];
  };
}
