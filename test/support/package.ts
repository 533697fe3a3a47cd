import { exec } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { folderOf } from './corpus';

const NOT_SOURCE = /^(\.git|\.vscode-test|dist|node_modules|.*\.(vsix|tgz))$/;

/** `npm test` turns off the scripts that build, but a user's npm runs them. */
const env = { ...process.env, npm_config_ignore_scripts: 'false' };

export const shell = async (command: string, cwd: string) => (await promisify(exec)(command, { cwd, env })).stdout;

/** The project's sources in a new folder, as a clone would have them, so that packing leaves this build alone. */
export function copyOfSources(): string {
  const copy = folderOf();
  for (const name of readdirSync('.')) if (!NOT_SOURCE.test(name)) cpSync(name, join(copy, name), { recursive: true });
  return copy;
}

export function copyWithPackages(): string {
  const copy = copyOfSources();
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}
