// Times indexing beside SQLite FTS5, and searching and comparing, on the Latin corpus. PYTHON needs sqlite3 with FTS5.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quantile } from 'simple-statistics';
import { withEngine } from './style/engine.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const [folder, index] = [join(scratch, 'latin'), join(scratch, 'index')];
cpSync(join(process.argv[2], 'latin'), folder, { recursive: true });

const report = (what, figure) => console.log(`${what.padEnd(60)}${figure}`);
async function milliseconds(run) {
  const began = performance.now();
  await run();
  return performance.now() - began;
}
const timed = async (what, run) => report(what, `${((await milliseconds(run)) / 1000).toFixed(2)} s`);

const PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
async function command(what, name, ...args) {
  let output;
  const time = await milliseconds(() => {
    output = execFileSync(
      process.execPath,
      ['--import', PEAK, 'dist/cli.js', name, folder, '--index', index, ...args],
      { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' },
    );
  });
  report(what, `${(time / 1000).toFixed(2)} s, ${Math.round(output.trim().split('\n').at(-1) / 1024)} MB`);
}

await timed('SQLite FTS5 indexes the same lines', () =>
  execFileSync(process.env.PYTHON ?? 'python3', ['test/bench/peers/fts5.py', folder, join(scratch, 'fts.db')]),
);
await command('lectio index, from nothing', 'index');
report(
  'The index on disk',
  `${Math.round(readdirSync(index).reduce((sum, name) => sum + statSync(join(index, name)).size, 0) / 2 ** 20)} MB`,
);
await command('lectio index, again', 'index');
const line = ['--file', 'statius.thebaid.tess', '--line', '100'];
await command('lectio intertexts, learning the word vectors first', 'intertexts', ...line);
await command('lectio intertexts, again', 'intertexts', ...line);
await command(
  'lectio compare, all Lucan against the Aeneid',
  'compare',
  '--target',
  'lucan.bellum_civile.tess',
  '--source',
  'vergil.aeneid.tess',
);

await withEngine(folder, index, async (ask) => {
  await ask('prepareSearch');
  for (const [what, file, lines] of [
    ['a line of Statius', 'statius.thebaid.tess', 0],
    ['a sentence of Livy', 'livy.ab_urbe_condita.tess', 0],
    ['eight lines of Silius', 'silius_italicus.punica.tess', 8],
  ]) {
    const worded = readFileSync(join(folder, file), 'utf8')
      .split('\n')
      .flatMap((text, at) => (/>.*\p{L}/u.test(text) ? at : []));
    const times = [];
    for (let i = 0; i < 60; i++) {
      const first = worded[Math.floor((i * worded.length) / 61)];
      const range = { start: { line: first, character: 0 }, end: { line: first + lines, character: 0 } };
      times.push(await milliseconds(() => ask('findIntertexts', { selection: { file, range } })));
    }
    report(
      `Search of everything for ${what}`,
      `median ${quantile(times, 0.5).toFixed(0)} ms, 95% within ${quantile(times, 0.95).toFixed(0)} ms`,
    );
  }
  appendFileSync(join(folder, 'vergil.aeneid.tess'), '\n<verg. aen. 13.1>\tzephyrus novissimus cithara\n');
  await timed('From an edit of the Aeneid to a search that finds it', async () => {
    await ask('index');
    const { results } = await ask('findIntertexts', { selection: { text: 'zephyrus novissimus cithara' } });
    if (results[0].locus !== '13.1') throw new Error('The edit was not found.');
  });
});
rmSync(scratch, { recursive: true });
