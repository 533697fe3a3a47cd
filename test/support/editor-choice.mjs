import { resolveCliArgsFromVSCodeExecutablePath } from '@vscode/test-electron';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { codeServer } from '../../scripts/code-server.mjs';
import { installInCodeServer, downloadDesktop } from '../../scripts/editors.mjs';
import { aptInstall, canAptInstall, firstOnPath, run, toolsFolder } from '../../scripts/tools.mjs';

export const profileArguments = (profile) => [
  `--user-data-dir=${join(profile, 'data')}`,
  `--extensions-dir=${join(profile, 'extensions')}`,
];

/** Desktop VS Code, else code-server in Chromium; installed if need be. It throws rather than let tests be skipped. */
export async function chooseEditor() {
  const desktop = await downloadDesktop();
  if (desktop) {
    const [cli] = resolveCliArgsFromVSCodeExecutablePath(desktop, { reuseMachineInstall: true });
    const install = (profile, vsix) =>
      run(cli, [...profileArguments(profile), '--install-extension', vsix], { shell: process.platform === 'win32' });
    return { executable: desktop, env: {}, install };
  }
  codeServer();
  return {
    executable: fileURLToPath(new URL('editor-in-browser.mjs', import.meta.url)),
    env: { LECTIO_TOOLS: toolsFolder, LECTIO_CHROMIUM: findChromium() ?? installChromium() },
    install: installInCodeServer,
  };
}

const findChromium = () =>
  process.env.LECTIO_CHROMIUM ??
  firstOnPath('chromium', 'chromium-browser', 'google-chrome') ??
  [chromium.executablePath()].find(existsSync);

function installChromium() {
  console.error('Installing Chromium…');
  try {
    if (canAptInstall()) aptInstall('chromium', 'fonts-dejavu-core');
    else run('npx', ['playwright-core', 'install', '--no-shell', 'chromium']);
  } catch (cause) {
    throw new Error('The editor tests need Chromium. Install it, or set LECTIO_CHROMIUM to its path.', { cause });
  }
  return findChromium();
}
