import { execSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderOf } from './corpus';

export const shell = (command: string, cwd: string) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The project's sources in a new folder, as a clone would have them, so that packing leaves this build alone. */
export function copyOfSources(): string {
  const copy = folderOf();
  const files = shell('git ls-files -z --cached --others --exclude-standard', '.').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

export function copyWithPackages(): string {
  const copy = copyOfSources();
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}
