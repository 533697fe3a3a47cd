import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Novels of after 1910, about as long together as the Bible: earlier novels cannot quote them. */
const CONTROL_BYTES = 4_400_000;

/** Makes one English corpus of the Bible, the novels, and Shakespeare and Milton, unless `folder` is there already. */
export function englishCorpus(data, folder, { withPoets = true } = {}) {
  if (existsSync(folder)) return folder;
  cpSync(join(data, 'bible'), join(folder, 'bible'), { recursive: true });
  const poets = readdirSync(join(data, 'classics')).filter((name) => /^(shakespeare|milton)\./.test(name));
  for (const name of withPoets ? poets : []) cpSync(join(data, 'classics', name), join(folder, 'poets', name));
  let room = CONTROL_BYTES;
  for (const name of readdirSync(join(data, 'novels')).sort()) {
    const [path, year] = [join(data, 'novels', name), Number(/_(\d{4})\.txt$/.exec(name)?.[1])];
    const part = year > 1910 && room > 0 ? 'control' : year < 1890 ? 'early' : 'late';
    if (part === 'control') room -= statSync(path).size;
    // A year would rule the control out as a source.
    cpSync(path, join(folder, 'novels', part, part === 'control' ? name.replace(/_\d{4}/, '') : name));
  }
  return folder;
}

/** A file's name without its folder, or the year that the control's copies lack. */
export const nameOf = (file) =>
  file
    .split('/')
    .at(-1)
    .replace(/_\d{4}/, '');

export function readTsv(path) {
  const [header, ...rows] = readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((row) => row.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i] ?? ''])));
}
