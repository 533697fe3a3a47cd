// Usage: precocity.mjs DATA [scoring | vis | encoder]…   The encoder is downloaded, so it runs only when named.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSource } from './published/source.mjs';

const [data, ...named] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));

const load = () => loadSource(scratch, ['../test/bench/precocity/scoring', '../test/bench/precocity/encoder']);

function lectio(...args) {
  const began = performance.now();
  const output = execFileSync(process.execPath, ['dist/cli.js', ...args, '--index', join(scratch, 'index'), '--json'], {
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { ...JSON.parse(output), seconds: ((performance.now() - began) / 1000).toFixed(1) };
}

const parts = {
  scoring: async () => (await load()).timeScoring(100_000, scratch),
  vis() {
    const vis = join(data, 'vis');
    lectio('index', vis);
    for (const representation of ['topics', 'embeddings', 'perplexity']) {
      const run = () => lectio('precocity', vis, '--window', '5', '--representation', representation);
      const { regression, tuning, seconds } = run();
      const { n, r2, r2DateOnly, p } = regression;
      console.log(
        `vis, ${representation}: n ${n}, R² ${r2.toFixed(3)}, date alone ${r2DateOnly.toFixed(3)}, p ${p.toExponential(0)}; ${seconds} s, then ${run().seconds} s`,
        tuning ?? '',
      );
    }
    console.table(lectio('precocity', vis, '--window', '5', '--compare').agreement);
  },
  encoder: async () => (await load()).checkEncoder(scratch),
};

try {
  for (const name of named.length ? named : ['scoring', 'vis']) await parts[name]();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
