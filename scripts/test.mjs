// Runs every check, even after one has failed, and ends with the count of them all.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { canRunWine, nodeUnderWine } from './wine.mjs';

const hasWindows = process.platform === 'win32' || canRunWine();
const total = { passed: 0, failed: 0 };

/** Checks run side by side, so each one's output is held back until it ends. */
async function succeeds(script, ...args) {
  const started = Date.now();
  // The build is made once, not before each script.
  const npm = [process.env.npm_execpath, 'run', '--silent', '--ignore-scripts', script, '--', ...args];
  const child = spawn(process.execPath, npm, { stdio: ['ignore', 'pipe', 'pipe'] });
  // The editor's tests take longest and wait on each step, so the others have the time that they leave.
  if (script !== 'test:editor') setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  const [status] = await once(child, 'close');
  console.log(`\n== ${script} (${Math.round((Date.now() - started) / 1000)} s)\n${Buffer.concat(output)}`);
  return status === 0;
}

async function check(script) {
  const outcome = (await succeeds(script)) ? 'passed' : 'failed';
  total[outcome]++;
}

async function test(script) {
  const report = resolve('.vscode-test', `${script.replace(':', '-')}.json`);
  rmSync(report, { force: true });
  const succeeded = await succeeds(script, '--reporter=default', '--reporter=json', `--outputFile.json=${report}`);
  const { numTotalTests = 0, numPassedTests = 0 } = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  total.passed += numPassedTests;
  // A test that did not run has failed, and so has a run that broke outside any test.
  total.failed += Math.max(numTotalTests - numPassedTests, succeeded ? 0 : 1);
}

async function checkWithoutEditor() {
  await check('types');
  await check('lint');
  await test('test:unit');
  await test('test:system');
  if (hasWindows) await test('test:windows');
  else console.log('The Windows tests need Windows or Wine, and were not run.');
}

// Two installers cannot run at once, and the editor's tests have their own.
if (canRunWine()) nodeUnderWine();
await check('build');
console.log('Checking types and lint, and running the tests. This takes several minutes.');
await Promise.all([test('test:editor'), checkWithoutEditor()]);

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
