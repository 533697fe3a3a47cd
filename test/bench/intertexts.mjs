// Times searching and comparing on the Latin corpus.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { linesFrom, milliseconds, report, spread, timeCommand, wordedLines } from './scale/measure.mjs';
import { withEngine } from './style/engine.mjs';

const folder = resolve(process.argv[2], 'latin');
const index = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const SEARCHES = 60;

await withEngine(folder, index, async (ask) => {
  const selection = { file: 'lucan.bellum_civile.tess', locus: '1.1' };
  const ready = await milliseconds(() => ask('prepareSearch', { selection }));
  report('From a new index to the full ranking', `${(ready / 1000).toFixed(1)} s`);
  await ask('prepareSearch');
  for (const [what, file, count] of [
    ['a line of Statius', 'statius.thebaid.tess', 0],
    ['a sentence of Livy', 'livy.ab_urbe_condita.tess', 0],
    ['eight lines of Silius', 'silius_italicus.punica.tess', 8],
  ]) {
    const lines = wordedLines(join(folder, file));
    await ask('prepareSearch', { selection: { file, range: linesFrom(lines[0], count) } });
    const times = [];
    for (let i = 0; i < SEARCHES; i++) {
      const range = linesFrom(lines[Math.floor((i * lines.length) / (SEARCHES + 1))], count);
      times.push(await milliseconds(() => ask('findIntertexts', { selection: { file, range }, top: 10 })));
    }
    report(`Search of everything for ${what}`, spread(times));
  }
});
const works = ['--target', 'lucan.bellum_civile.tess', '--source', 'vergil.aeneid.tess'];
await timeCommand('compare, all Lucan against the Aeneid', ['compare', folder, '--index', index, ...works]);
const book = ['--file', 'vergil.aeneid.tess', '--at', '1', '--json'];
await timeCommand('apparatus, Aeneid 1', ['apparatus', folder, '--index', index, ...book]);
rmSync(index, { recursive: true });
