// The concordance's speed beside NLTK's, its counts beside a plain recount, and the false alarms of keywords.
// PYTHON names a Python that has NLTK, CACHE a folder in which to keep the indexes, and PARTS the parts to run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median, shuffle } from 'simple-statistics';
import { loadSource } from './published/source.mjs';
import { withEngine } from './style/engine.mjs';

const { PYTHON, CACHE, PARTS = 'speed,recount,random', RUNS = 100 } = process.env;
const cache = CACHE ?? mkdtempSync(join(tmpdir(), 'lectio-concordance-'));
const folderOf = (name) => resolve(process.argv[2], name);
const on = (name, use) => withEngine(folderOf(name), join(cache, name), use);

async function timed(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function speed() {
  // Commas after the word keep the engine from answering from memory.
  const tasks = {
    concordance: (call, run) => call('concordance', { words: `the${','.repeat(run)}`, sort: ['right1'], top: 100 }),
    collocates: (call, run) => call('collocates', { words: `the${','.repeat(run + 9)}` }),
    keywords: (call) => call('keywords', { group: { where: ['year<1890'] } }),
  };
  const peer =
    PYTHON &&
    JSON.parse(execFileSync(PYTHON, ['test/bench/peers/nltk_concordance.py', folderOf('novels'), 'the', '1890']));
  const rows = {};
  for (const [name, task] of Object.entries(tasks)) {
    const times = [];
    await on('novels', async (call) => {
      for (let run = 0; run < 4; run++) times.push(await timed(() => task(call, run)));
    });
    const own = median(times.slice(1));
    rows[name] = { 'first call': times[0].toFixed(2), later: own.toFixed(2) };
    if (peer) Object.assign(rows[name], { NLTK: peer[name].toFixed(2), ratio: (peer[name] / own).toFixed(1) });
  }
  console.table(rows);
  await on('novels', async (call) => {
    for (const words of ['*e* *e* *e*', 'a ...20 * ...20 * ...20 b', `${'*a'.repeat(20)}*b`, 'the NEAR/20 *e*']) {
      let outcome;
      const ask = async () => {
        outcome = await call('concordance', { words, top: 100 }).then(
          ({ lineCount }) => `${lineCount} lines`,
          ({ message }) => message,
        );
      };
      console.log(`${words}: ${(await timed(ask)).toFixed(2)} s; ${outcome}`);
    }
  });
}

/** Words as they are written, counted by a regular expression in the files themselves. */
async function recount() {
  const cases = {
    novels: ['death', "o'clock", 'wom?n', 'railway*', 'neither * nor'],
    latin: ['quercus', 'virumque', 'adfero', 'ignis*'],
    classics: ['μῆνιν', 'ποδάρκης', 'ῥοδοδάκτυλος', "heav'n"],
  };
  const rows = [];
  for (const [name, queries] of Object.entries(cases)) {
    const args = ['dist/cli.js', 'index', folderOf(name), '--index', join(cache, name), '--json'];
    const { documents } = JSON.parse(execFileSync(process.execPath, args, { stdio: 'pipe' }));
    await on(name, async (call) => {
      for (const words of queries) {
        const report = await call('concordance', { words, by: 'exact', top: 0 });
        const files = new Set(documents.filter(({ language }) => language === report.language).map(({ file }) => file));
        const letter = report.language === 'en' ? "(?:[\\p{L}\\p{M}\\d]|(?<=\\p{L})['’](?=\\p{L}))" : '[\\p{L}\\p{M}]';
        const body = words
          .replace("'", "['’]")
          .replace(' * ', `[\\s_-]+${letter}+[\\s_-]+`)
          .replace(/\*$/, `${letter}*`)
          .replace(/(?<=\p{L})\?/u, '\\p{L}');
        const pattern = new RegExp(`(?=\\p{L})(?<!${letter})${body}(?!${letter})`, 'giu');
        const textOf = (file) =>
          readFileSync(join(folderOf(name), file), 'utf8')
            .replace(/^<[^>]*>/gm, '')
            .normalize();
        const expected = [...files].reduce((sum, file) => sum + (textOf(file).match(pattern)?.length ?? 0), 0);
        rows.push({ corpus: name, words, Lectio: report.whole.occurrences, recount: expected });
      }
    });
  }
  console.table(rows);
}

async function random() {
  const { seededRandom } = await loadSource(cache, ['numeric/random']);
  const authors = [...new Set(readdirSync(folderOf('novels')).map((file) => file.split('_')[0]))];
  await on('novels', async (call) => {
    for (const size of [authors.length >> 1, 5]) {
      let flagged = 0;
      for (let run = 0; run < RUNS; run++) {
        const group = { where: [`author=${shuffle(authors, seededRandom(run, size)).slice(0, size).join('|')}`] };
        flagged += Number((await call('keywords', { group, top: 1 })).keywords.length > 0);
      }
      console.log(`${size} random authors against the rest: a keyword in ${flagged} of ${RUNS} runs`);
    }
  });
}

try {
  for (const part of PARTS.split(',')) await { speed, recount, random }[part]();
} finally {
  if (!CACHE) rmSync(cache, { recursive: true, force: true });
}
