// Runs every check, even after one has failed, and ends with the count of them all.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const REPORT = resolve('.vscode-test', 'report.json');
const total = { passed: 0, failed: 0 };

function succeeds(script, ...args) {
  console.log(`\n== ${script}`);
  const npm = [process.env.npm_execpath, 'run', '--silent', script, '--', ...args];
  return spawnSync(process.execPath, npm, { stdio: 'inherit' }).status === 0;
}

for (const script of ['lint', 'types', 'build']) total[succeeds(script) ? 'passed' : 'failed']++;

for (const script of ['test:unit', 'test:editor']) {
  rmSync(REPORT, { force: true });
  const succeeded = succeeds(script, '--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`);
  const { numTotalTests = 0, numPassedTests = 0 } = existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')) : {};
  total.passed += numPassedTests;
  // A test that did not run has failed, and so has a run that broke outside any test.
  total.failed += Math.max(numTotalTests - numPassedTests, succeeded ? 0 : 1);
}

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
