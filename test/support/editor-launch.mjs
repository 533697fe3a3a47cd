import { runTests } from '@vscode/test-electron';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { writeUserSettings } from '../../scripts/editors.mjs';
import { chooseEditor, profileArguments } from './editor-choice.mjs';

export const PATIENCE_MS = 90_000;
const checkout = fileURLToPath(new URL('../..', import.meta.url));

const steadySettings = {
  'workbench.colorTheme': 'Default Light Modern',
  'workbench.reduceMotion': 'on',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'editor.cursorBlinking': 'solid',
  'files.simpleDialog.enable': true,
  'remote.autoForwardPorts': false,
  'git.enabled': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
};

/** Asks until the answer is truthy, and returns it. */
export async function until(ask, what = String(ask)) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Starts an editor whose window is driven as `page`, and in whose extension host `evaluate` runs functions. */
export async function launch(profile, opened, { settings, vsix, cache = join(profile, 'cache'), env }) {
  const editor = await chooseEditor();
  writeUserSettings(profile, { ...steadySettings, ...settings });
  if (vsix) editor.install(profile, vsix);

  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const driver = writeDriver(join(profile, 'driver'), server.address().port);
  const ended = runTests({
    vscodeExecutablePath: editor.executable,
    extensionDevelopmentPath: vsix ? [driver] : [driver, checkout],
    extensionTestsPath: join(driver, 'host.js'),
    extensionTestsEnv: { ...editor.env, LECTIO_CACHE: cache, ...env },
    launchArgs: [...(opened ? [opened] : []), ...profileArguments(profile), '--remote-debugging-port=0'],
  });
  const endedEarly = ended.then(() => Promise.reject(new Error('The editor ended before its tests began.')));
  const [socket] = await Promise.race([once(server, 'connection'), endedEarly]);
  server.close();

  const portFile = join(profile, 'data', 'DevToolsActivePort');
  const port = await until(() => existsSync(portFile) && parseInt(readFileSync(portFile, 'utf8')));
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { timeout: PATIENCE_MS });
  const [page] = browser.contexts()[0].pages();
  const evaluate = evaluatorOn(socket);

  async function close() {
    try {
      // A host that died would otherwise pass for one that had finished.
      await evaluate(() => true);
    } finally {
      const session = await browser.newBrowserCDPSession();
      await Promise.allSettled([session.send('Browser.close'), ended]);
      socket.destroy();
    }
  }
  return { page, evaluate, close };
}

/** An extension with nothing in it but the way into the host, so that Lectio can also be tested as installed. */
function writeDriver(folder, port) {
  cpSync(new URL('editor-host.cjs', import.meta.url), join(folder, 'host.js'));
  const manifest = { name: 'driver', publisher: 'test', version: '0.0.0', engines: { vscode: '^1.90.0' } };
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ ...manifest, main: 'host.js', activationEvents: [], port }),
  );
  return folder;
}

function evaluatorOn(socket) {
  const waiting = [];
  const died = new Promise((resolve) => socket.on('close', () => resolve({ error: 'The extension host has died.' })));
  createInterface(socket)
    .on('error', () => socket.destroy())
    .on('line', (line) => {
      const answer = JSON.parse(line);
      waiting[answer.id](answer);
    });
  return async (run, ...args) => {
    const answered = new Promise((resolve) => {
      socket.write(`${JSON.stringify({ id: waiting.push(resolve) - 1, source: String(run), args })}\n`);
    });
    const { value, error } = await Promise.race([answered, died]);
    if (error) throw new Error(error);
    return value;
  };
}
