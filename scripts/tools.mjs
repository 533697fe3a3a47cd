import envPaths from 'env-paths';
import { spawnSync } from 'node:child_process';
import which from 'which';

export const toolsFolder = process.env.LECTIO_TOOLS ?? envPaths('lectio-dev', { suffix: '' }).cache;

export const firstOnPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export function run(command, args, options = {}) {
  const { status, error, stderr } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed.\n${stderr ?? ''}`, { cause: error });
}

export const canAptInstall = () => process.getuid?.() === 0 && Boolean(firstOnPath('apt-get'));

export function aptInstall(...packages) {
  const options = { stdio: 'pipe', maxBuffer: 2 ** 26, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}
