// How often "emerging" is a false alarm, and how often it finds a planted doubling.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { loadSource } from './published/source.mjs';

const [YEARS, SERIES, RUNS, SHUFFLES] = [40, 20, 200, 20];
const scratch = mkdtempSync(join(tmpdir(), 'lectio-trends-'));
const modules = ['trends/trends', 'trends/periods', 'numeric/random', '../test/support/themes'];
const { trendsOf, periodsOf, seededRandom, drifting } = await loadSource(scratch, modules);

const isEmerging = ({ emerging }) => emerging;
const risesByPlainTest = ({ tau, p }) => tau > 0 && p < 0.05;
const percent = (runs, test) => `${Math.round((100 * runs.filter(test).length) / runs.length)}%`;
const anyFlagged = (runs) => ({
  emerging: percent(runs, (topics) => topics.some(isEmerging)),
  'plain test': percent(runs, (topics) => topics.some(risesByPlainTest)),
});

async function simulated(persistence, noise, growth) {
  const years = Array.from({ length: YEARS }, (_, i) => 1900 + i);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const random = seededRandom(run, 1);
    const shares = Array.from({ length: SERIES }, (_, series) =>
      drifting(YEARS, persistence, random).map(
        (value, i) => Math.exp(noise * value) * (1 + (series ? 0 : (growth * i) / (YEARS - 1))),
      ),
    );
    runs.push(await trendsOf(years, periodsOf(years, 1), shares, async () => {}));
  }
  return runs;
}

function withYearsShuffled() {
  const folder = join(scratch, 'vis');
  const { data } = Papa.parse(readFileSync(join(process.argv[2], 'vis', 'papers.csv'), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  mkdirSync(folder);
  return Array.from({ length: SHUFFLES }, (_, run) => {
    const random = seededRandom(run, 2);
    const years = data.map(({ year }) => [random(), year]).sort(([a], [b]) => a - b);
    writeFileSync(join(folder, 'papers.csv'), Papa.unparse(data.map((row, i) => ({ ...row, year: years[i][1] }))));
    const args = ['dist/cli.js', 'trends', folder, '--index', join(scratch, 'index'), '--keep-model', '--json'];
    return JSON.parse(execFileSync(process.execPath, args, { stdio: 'pipe', maxBuffer: 2 ** 28 })).topics;
  });
}

try {
  const rows = {};
  for (const persistence of [0, 0.5, 0.8, 0.9, 0.95]) {
    rows[`no trend, persistence ${persistence}: any flagged`] = anyFlagged(await simulated(persistence, 0.2, 0));
  }
  for (const [persistence, noise] of [
    [0, 0.15],
    [0, 0.25],
    [0.5, 0.1],
    [0.5, 0.15],
    [0.5, 0.25],
    [0.8, 0.1],
  ]) {
    const runs = await simulated(persistence, noise, 1);
    rows[`doubling, persistence ${persistence}, noise ${noise}: found`] = anyFlagged(
      runs.map(([planted]) => [planted]),
    );
  }
  rows['abstracts with years shuffled: any flagged'] = anyFlagged(withYearsShuffled());
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
