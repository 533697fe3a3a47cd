// Opens an editor with Lectio on the sample, or on the folder given.
import { randomBytes } from 'node:crypto';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installInCodeServer, downloadDesktop, serveEditor, wantsDesktop, writeUserSettings } from './editors.mjs';
import { firstOnPath, run, toolsFolder } from './tools.mjs';

const [given] = process.argv.slice(2);
const folder = given ? resolve(process.env.INIT_CWD ?? '.', given) : join(toolsFolder, 'State of the Union');
if (!given) cpSync('dist/sample', folder, { recursive: true, force: false });

async function openDesktop(executable) {
  const shell = executable.toLowerCase().endsWith('.cmd');
  const [command, ...args] = [executable, `--extensionDevelopmentPath=${resolve('.')}`, folder].map((part) =>
    shell ? `"${part}"` : part,
  );
  const status = await once(spawn(command, args, { stdio: 'inherit', shell }), 'exit').then(
    ([code, signal]) => code ?? signal,
    (error) => error.message,
  );
  if (status) throw new Error(`VS Code did not start (${status}). To use a browser, set LECTIO_EDITOR=code-server.`);
}

async function openInBrowser() {
  const profile = join(toolsFolder, 'profile');
  writeUserSettings(profile, {});
  const vsix = join(profile, 'lectio.vsix');
  run(process.execPath, [process.env.npm_execpath, 'run', '--silent', 'package', '--', '--out', vsix], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  installInCodeServer(profile, vsix);
  const password = randomBytes(12).toString('base64url');
  const { href, host, port } = await serveEditor(profile, ['--auth', 'password', folder], {
    PASSWORD: password,
    HASHED_PASSWORD: undefined,
  });
  console.log(`
Lectio is running. Press Ctrl+C to stop it.

  Open      ${href}
  Password  ${password}

From another computer, first run: ssh -L ${port}:${host} THIS_MACHINE`);
}

try {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const desktop = (wantsDesktop && firstOnPath('code')) || (await downloadDesktop());
  if (desktop) await openDesktop(desktop);
  else await openInBrowser();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
