// Finds or installs an editor, for `npm start` and for the tests.
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { parse } from 'jsonc-parser';
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { codeServer } from './code-server.mjs';
import { run, toolsFolder } from './tools.mjs';

export const wantsDesktop =
  process.env.LECTIO_EDITOR !== 'code-server' &&
  (process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY));

/** The executable of desktop VS Code; undefined where there is no display or it cannot be downloaded. */
export async function downloadDesktop() {
  if (!wantsDesktop) return undefined;
  const cachePath = join(toolsFolder, 'vscode');
  mkdirSync(cachePath, { recursive: true });
  try {
    const executable = await downloadAndUnzipVSCode({ cachePath });
    return process.platform === 'darwin' ? executableInBundle(executable) : executable;
  } catch (error) {
    console.error(`Desktop VS Code could not be downloaded (${error.message}). Using code-server.`);
  }
}

/** The last test-electron for Node 20 expects `Contents/MacOS/Electron`, which VS Code has renamed. */
export function executableInBundle(expected) {
  const properties = readFileSync(join(dirname(expected), '..', 'Info.plist'), 'utf8');
  return join(dirname(expected), /<key>CFBundleExecutable<\/key>\s*<string>([^<]+)/.exec(properties)[1]);
}

/** The command line of code-server, with all that it stores in `profile`, and no marketplace. */
function codeServerCommand(profile, args, env = {}) {
  const { node, entry } = codeServer();
  const folders = ['--user-data-dir', join(profile, 'data'), '--extensions-dir', join(profile, 'extensions')];
  return [
    node,
    [entry, '--config', join(profile, 'config.yaml'), ...folders, ...args],
    { env: { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: join(profile, 'share'), ...env } },
  ];
}

export function installInCodeServer(profile, vsix) {
  const [command, args, options] = codeServerCommand(profile, ['--install-extension', vsix, '--force']);
  run(command, args, { ...options, stdio: 'pipe' });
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

/** What has been chosen in the profile already is kept. */
export function writeUserSettings(profile, settings) {
  const quiet = {
    'workbench.startupEditor': 'none',
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
    // In a browser the editor saves by itself, so one stray key would change a text on the disk.
    'files.autoSave': 'off',
    'chat.disableAIFeatures': true,
    'telemetry.telemetryLevel': 'off',
  };
  // code-server is a remote machine to its window, and takes settings of the scope "machine" from a file of its own.
  const addresses = Object.fromEntries(Object.entries(settings).filter(([name]) => name.endsWith('Address')));
  for (const [name, values] of Object.entries({ User: { ...quiet, ...settings }, Machine: addresses })) {
    const path = join(profile, 'data', name, 'settings.json');
    const chosen = existsSync(path) ? parse(readFileSync(path, 'utf8')) : {};
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify({ ...values, ...chosen }, null, 2));
  }
}
