import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A file in Lectio's own `media` folder, which lies above the sources and above every bundle in `dist`. */
export function mediaFile(...names: string[]): string {
  let folder = __dirname;
  while (!existsSync(join(folder, 'media', names[0])) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, 'media', ...names);
}
