import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quantile } from 'simple-statistics';

export const report = (what, figure) => console.log(`${what.padEnd(56)}${figure}`);
export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(milliseconds < 10_000 ? 2 : 1)} s`;
export const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;
export const spread = (times) =>
  `median ${quantile(times, 0.5).toFixed(0)} ms, 95% within ${quantile(times, 0.95).toFixed(0)} ms`;

export async function milliseconds(run) {
  const began = performance.now();
  await run();
  return performance.now() - began;
}

export const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

/** The lines of a file that have several words, counted from 0. */
export const wordedLines = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((text, line) => (/^(<.*?>)?[^<>]*\p{L}{4} \p{L}/u.test(text) ? line : []));

export const linesFrom = (first, count = 0) => ({
  start: { line: first, character: 0 },
  end: { line: first + count, character: 0 },
});

const PEAK = fileURLToPath(new URL('peak.cjs', import.meta.url));

/** Reports the time and peak memory of one run of the command line, and returns what it printed. */
export async function timeCommand(what, args, env = {}) {
  let run;
  const time = await milliseconds(() => {
    run = spawnSync(process.execPath, ['--require', PEAK, 'dist/cli.js', ...args], {
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
      env: { ...process.env, ...env },
    });
  });
  const [peak, complaint] = run.stderr.trim().split('\n').reverse();
  report(
    what,
    run.status === 0 ? `${seconds(time)}, ${megabytes(1024 * peak)}` : `FAILED after ${seconds(time)}: ${complaint}`,
  );
  if (run.status !== 0) process.exitCode = 1;
  return run.stdout;
}
