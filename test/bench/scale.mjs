// Times every command on corpora from 2 to 400 million words, beside SQLite FTS5. Usage: scale.mjs DATA [CORPUS…]
// It needs 12 GB of disk. SCALE names a folder in which to keep the corpora and indexes; PYTHON needs sqlite3 with FTS5.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { makeCorpus } from './scale/corpora.mjs';
import {
  linesFrom,
  megabytes,
  milliseconds,
  report,
  seconds,
  sizeOf,
  spread,
  timeCommand,
  wordedLines,
} from './scale/measure.mjs';
import { withEngine } from './style/engine.mjs';

const LATIN = { target: 'valerius_flaccus.argonautica.tess', source: 'ovid.metamorphoses.tess', word: 'quercus' };
const MADE = { target: '17/2.txt', source: '61/1.txt', word: 'harbour' };
const CORPORA = {
  sample: { target: '1862 Lincoln.txt', source: '1790 Washington.txt', word: 'liberty' },
  latin: LATIN,
  'latin-10': LATIN,
  'small-50000': MADE,
  'novels-3000': MADE,
};

const [data, ...asked] = process.argv.slice(2);
const scratch = process.env.SCALE ?? mkdtempSync(join(tmpdir(), 'lectio-bench-'));

async function timeCommands(folder, cache, { target, source, word }) {
  const run = (what, name, ...args) => timeCommand(what, [name, folder, ...args], { LECTIO_CACHE: cache });
  const { documents } = JSON.parse(await run('index, from nothing', 'index', '--json'));
  const words = documents.reduce((sum, document) => sum + document.words, 0);
  report(
    '  documents, words, index',
    `${documents.length}, ${(words / 1e6).toFixed(1)} million, ${megabytes(sizeOf(cache))}`,
  );
  await run('index, again', 'index');
  const line = ['--file', target, '--line', String(wordedLines(join(folder, target)).at(-2) + 1)];
  await run('intertexts, learning the word vectors first', 'intertexts', ...line);
  await run('intertexts, again', 'intertexts', ...line);
  await run('compare', 'compare', '--target', target, '--source', source);
  await run('concordance', 'concordance', word, '--by', 'stem');
  await run('duplicates', 'duplicates');
  await run('topics', 'topics');
  await run('trends, with those topics', 'trends');
  await run('precocity', 'precocity');
  // Each work's nearest takes time as the square of their number, and says so first.
  const few = documents.length < 10_000;
  await run(few ? 'style' : 'style, of authors only', 'style', ...(few ? [] : ['--only', 'authors']));
  await run('sounds-like', 'sounds-like', '--file', target);
  await timeCommand('segment', ['segment', join(folder, target)], { LECTIO_CACHE: cache });
}

async function timeEngine(ask, folder, { target, source }) {
  await ask('prepareSearch');
  const lines = wordedLines(join(folder, target));
  const times = [];
  for (let i = 0; i < Math.min(20, lines.length); i++) {
    const range = linesFrom(lines[Math.floor((i * lines.length) / Math.min(20, lines.length))]);
    times.push(await milliseconds(() => ask('findIntertexts', { selection: { file: target, range } })));
  }
  report(`A search of everything in the engine, ${times.length} times`, spread(times));

  const path = join(folder, source);
  const saved = readFileSync(path);
  const text = source.endsWith('.tess') ? 'zephyrus novissimus cithara' : 'Zebras juggled quinces.';
  // As the editor does at the first keystroke.
  await ask('expectEdit', { file: source });
  appendFileSync(path, source.endsWith('.tess') ? `\n<ov. met. 16.1>\t${text}\n` : `\n\n${text}\n`);
  try {
    const time = await milliseconds(async () => {
      await ask('index', { edited: [path] });
      const { results } = await ask('findIntertexts', { selection: { text } });
      if (!results[0].text.includes(text)) throw new Error('The edit was not found.');
    });
    report('From an edit to a search that finds it', seconds(time));
  } finally {
    writeFileSync(path, saved);
  }
  await ask('index', { edited: [path] });
}

for (const name of asked.length ? asked : Object.keys(CORPORA)) {
  console.log(`\n${name}`);
  const [folder, cache, database] = [name, `${name}.cache`, 'fts5.db'].map((each) => join(scratch, each));
  if (name === 'sample' || name === 'latin')
    cpSync(join(name === 'sample' ? 'dist' : data, name), folder, { recursive: true });
  else makeCorpus(data, name, folder);
  rmSync(cache, { recursive: true, force: true });
  // So that both find the files in the system's cache.
  for (const file of readdirSync(folder, { recursive: true })) if (extname(file)) readFileSync(join(folder, file));
  const peer = await milliseconds(() =>
    execFileSync(process.env.PYTHON ?? 'python3', ['test/bench/peers/fts5.py', folder, database]),
  );
  report('SQLite FTS5 indexes the same lines', seconds(peer));
  rmSync(database);
  await timeCommands(folder, cache, CORPORA[name]);
  process.env.LECTIO_CACHE = cache;
  await withEngine(folder, undefined, (ask) => timeEngine(ask, folder, CORPORA[name]));
}
if (!process.env.SCALE) rmSync(scratch, { recursive: true });
