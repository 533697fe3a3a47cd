#!/usr/bin/env node
// Stands where @vscode/test-electron expects desktop VS Code: takes the same arguments, and opens code-server in Chromium.
import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { endWithThisProcess, serveEditor } from '../../scripts/editors.mjs';

const { values, positionals } = parseArgs({
  strict: false,
  options: { extensionDevelopmentPath: { type: 'string', multiple: true } },
});
const dataFolder = values['user-data-dir'];
const profile = dirname(dataFolder);
const address = await serveEditor(profile, ['--auth', 'none'], { HOME: profile });

const remote = (path) => `vscode-remote://${address.host}${pathToFileURL(path).pathname}`;
const payload = [
  ...values.extensionDevelopmentPath.map((path) => ['extensionDevelopmentPath', remote(path)]),
  ['extensionTestsPath', remote(values.extensionTestsPath)],
  ['skipWelcome', 'true'],
];
const [opened] = positionals;
const query = opened ? [opened.endsWith('.code-workspace') ? 'workspace' : 'folder', opened] : ['ew', 'true'];
address.search = [query, ['payload', JSON.stringify(payload)]]
  .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
  .join('&');

const browser = spawn(
  process.env.LECTIO_CHROMIUM,
  [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking'],
    ...['--disable-component-update', '--disable-sync', '--disable-dev-shm-usage', '--remote-debugging-port=0'],
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
    '--window-size=1440,1040',
    `--user-data-dir=${dataFolder}`,
    address.href,
  ],
  { detached: true, stdio: 'ignore' },
);
endWithThisProcess(browser);
browser.on('exit', () => process.exit());
// The pipe closes when the tests end, however they end.
process.stdin.resume().on('end', () => process.exit());
