import { exec } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { folderOf } from './corpus';

export const shell = async (command: string, cwd: string) => (await promisify(exec)(command, { cwd })).stdout;

/** The project's sources in a new folder, as a clone would have them, so that packing leaves this build alone. */
export async function copyOfSources(): Promise<string> {
  const copy = folderOf();
  const files = (await shell('git ls-files -z --cached --others --exclude-standard', '.')).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

export async function copyWithPackages(): Promise<string> {
  const copy = await copyOfSources();
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}
