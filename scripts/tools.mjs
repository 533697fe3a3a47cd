import envPaths from 'env-paths';
import { spawnSync } from 'node:child_process';
import which from 'which';

export const toolsFolder = process.env.LECTIO_TOOLS ?? envPaths('lectio-dev', { suffix: '' }).cache;

export const firstOnPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export function run(command, args, options = {}) {
  const { status, error, stderr } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed.\n${stderr ?? ''}`, { cause: error });
}
