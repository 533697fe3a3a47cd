// Finds or installs an editor, for `npm start` and for the tests.
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import envPaths from 'env-paths';
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import which from 'which';

export const toolsFolder = process.env.LECTIO_TOOLS ?? envPaths('lectio-dev', { suffix: '' }).cache;
const CODE_SERVER_VERSION = '4.114.0';
const codeServerFolder = join(toolsFolder, 'code-server');
const codeServerNode = join(codeServerFolder, 'bin', 'node');
// The package's own wrapper script mangles arguments with spaces in them.
const codeServerEntry = join(codeServerFolder, 'share', 'code-server', 'out', 'node', 'entry.js');

export const firstOnPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const wantsDesktop =
  process.env.LECTIO_EDITOR !== 'code-server' &&
  (process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY));

/** The executable of desktop VS Code; undefined where there is no display or it cannot be downloaded. */
export async function downloadDesktop() {
  if (!wantsDesktop) return undefined;
  const cachePath = join(toolsFolder, 'vscode');
  mkdirSync(cachePath, { recursive: true });
  try {
    return await downloadAndUnzipVSCode({ cachePath });
  } catch (error) {
    console.error(`Desktop VS Code could not be downloaded (${error.message}). Using code-server.`);
  }
}

export function installCodeServer() {
  if (existsSync(codeServerNode) && existsSync(codeServerEntry)) return;
  const conda = firstOnPath('micromamba', 'mamba', 'conda');
  if (!conda) {
    throw new Error(
      'Desktop VS Code cannot be used here, and code-server comes from conda-forge. ' +
        'Install micromamba (https://mamba.readthedocs.io), mamba or conda, and run this again.',
    );
  }
  console.error(`Installing code-server into ${codeServerFolder}…`);
  const from = ['--override-channels', '--channel', 'conda-forge', `code-server=${CODE_SERVER_VERSION}`];
  run(conda, ['create', '--yes', '--quiet', '--prefix', codeServerFolder, ...from]);
}

export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed.`, { cause: error });
}

/** The command line of code-server, with all that it stores in `profile`, and no marketplace. */
export function codeServerCommand(profile, args, env = {}) {
  const folders = ['--user-data-dir', join(profile, 'data'), '--extensions-dir', join(profile, 'extensions')];
  return [
    codeServerNode,
    [codeServerEntry, '--config', join(profile, 'config.yaml'), ...folders, ...args],
    { env: { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: join(profile, 'share'), ...env } },
  ];
}

/** Serves an editor on a free loopback port until this process ends. */
export async function serveEditor(profile, args, env) {
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-workspace-trust'];
  const [command, all, options] = codeServerCommand(profile, ['--bind-addr', '127.0.0.1:0', ...quiet, ...args], env);
  const server = spawn(command, all, { ...options, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  endWithThisProcess(server);
  const said = [];
  for await (const line of createInterface(server.stdout)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) {
      setImmediate(() => server.stdout.resume());
      return new URL(address);
    }
    said.push(line);
  }
  throw new Error(`code-server did not start.\n${said.join('\n')}`);
}

/** `child` must be detached, so that its own children end with it. */
export function endWithThisProcess(child) {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit());
  process.once('exit', () => child.exitCode === null && process.kill(-child.pid, 'SIGKILL'));
}

export function writeUserSettings(profile, settings) {
  const folder = join(profile, 'data', 'User');
  mkdirSync(folder, { recursive: true });
  const quiet = {
    'workbench.startupEditor': 'none',
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
    'chat.disableAIFeatures': true,
    'telemetry.telemetryLevel': 'off',
  };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ ...quiet, ...settings }, null, 2));
}
