// Usage: precocity.mjs DATA [planting-vis | planting-novels | robustness | scoring | vis | encoder]…
// The encoder is downloaded, so it runs only when named.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { auc, baseline, PLANTINGS, writePlanted } from './precocity/planting.mjs';
import { loadSource } from './published/source.mjs';

const [data, ...named] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));

const load = () => loadSource(scratch, ['../test/bench/precocity/scoring', '../test/bench/precocity/encoder']);

function lectio(...args) {
  const index = join(scratch, `index-${basename(args[1])}`);
  const began = performance.now();
  const output = execFileSync(process.execPath, ['dist/cli.js', ...args, '--index', index, '--json'], {
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { ...JSON.parse(output), seconds: ((performance.now() - began) / 1000).toFixed(1) };
}

const METHODS = ['perplexity', 'topics', 'embeddings'];

/** For each middle year, the AUC of every method and of the baseline. `narrow` is a window to try as well. */
function planting(name, narrow) {
  const [worksOf, middles] = PLANTINGS[name];
  for (const middle of middles) {
    const [works, folder] = [worksOf(data, middle), join(scratch, `${name}-${middle}`)];
    writePlanted(folder, works, middle);
    const windows = new Set([200]);
    const show = (label, scoreOf) =>
      console.log(`${name} ${middle}, ${label}: ${auc(works, middle, scoreOf).toFixed(3)}`);
    const runs = METHODS.flatMap((method) => [[method], [method, '--published']]);
    for (const options of narrow
      ? [...runs, ['topics', '--topics', '200'], ['perplexity', '--window', narrow]]
      : runs) {
      const { documents, window } = lectio('precocity', folder, '--representation', ...options);
      const scores = new Map(documents.map(({ id, precocity }) => [id, precocity]));
      windows.add(window);
      show(`${options.join(' ')} (${window} years)`, ({ id }) => scores.get(id));
    }
    for (const window of windows) show(`baseline (${window} years)`, baseline(works, middle, window));
  }
}

/** On the sample: how many works are scored, and what another seed, or f for long s before 1880, does to the top ten. */
function robustness() {
  const old = join(scratch, 'long-s');
  cpSync('dist/sample', old, { recursive: true });
  for (const file of readdirSync(old).filter((name) => parseInt(name) < 1880))
    writeFileSync(join(old, file), readFileSync(join(old, file), 'utf8').replace(/s(?=[a-z])/g, 'f'));
  for (const options of [[], ['--published', '--representation', 'topics']]) {
    const topOf = (...args) => lectio('precocity', ...args, ...options).documents.filter(({ rank }) => rank);
    const [plain, reseeded, misread] = [topOf('dist/sample'), topOf('dist/sample', '--seed', '2'), topOf(old)];
    const inTop = (works, test) => works.slice(0, 10).filter(test).length;
    const isKept = ({ id }) => plain.slice(0, 10).some((work) => work.id === id);
    console.log(`sample ${options.join(' ')}`, {
      scored: plain.length,
      'top ten kept with another seed': inTop(reseeded, isKept),
      'top ten kept with long s': inTop(misread, isKept),
      '1880s in the top ten with long s': inTop(misread, ({ year }) => year >= 1880 && year < 1890),
    });
  }
}

const parts = {
  'planting-vis': () => planting('vis', '5'),
  'planting-novels': () => planting('novels'),
  robustness,
  scoring: async () => (await load()).timeScoring(100_000, scratch),
  vis() {
    const vis = join(data, 'vis');
    lectio('index', vis);
    for (const options of METHODS.flatMap((method) => [[method], [method, '--published']])) {
      const run = () => lectio('precocity', vis, '--window', '5', '--representation', ...options);
      const { regression, tuning, seconds } = run();
      const { n, r2, r2DateOnly, p } = regression;
      console.log(
        `vis, ${options.join(' ')}: n ${n}, R² ${r2.toFixed(3)}, date alone ${r2DateOnly.toFixed(3)}, p ${p.toExponential(0)}; ${seconds} s, then ${run().seconds} s`,
        tuning ?? '',
      );
    }
    console.table(lectio('precocity', vis, '--window', '5', '--compare').agreement);
  },
  encoder: async () => (await load()).checkEncoder(scratch),
};

try {
  for (const name of named.length ? named : Object.keys(parts).slice(0, -1)) await parts[name]();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
