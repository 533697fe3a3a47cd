// The published methods beside the paper's tables, and LSI beside gensim's.
// PYTHON names a Python that has gensim, and COLLATINUS the folder of that lexicon. What is not named is left out.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { loadSource } from './published/source.mjs';
import { PAPER } from './published/paper.mjs';

const { PYTHON, COLLATINUS } = process.env;
const data = process.argv[2];
const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const lectio = await loadSource(scratch, [
  ...['base/job', 'context/call', 'context/workspace', 'context/settings', 'context/selection', 'models/latin-lexicon'],
  ...[
    'scope',
    'retrieve/retriever',
    ...['counts', 'query', 'windows', 'lsi', 'rank'].map((name) => `published/${name}`),
  ].map((name) => `features/intertexts/${name}`),
]);
const workspace = new lectio.Workspace({
  roots: [resolve(data, 'latin')],
  settings: {},
  distFolder: resolve('dist'),
  indexFolder: process.env.INDEX ?? join(scratch, 'index'),
});
const job = new lectio.Job();
const corpus = await workspace.corpus(job);
const lexicon = corpus.lexicon('la');
const aeneid = corpus.document('vergil.aeneid.tess');
const TOP = 50;

const parallels = (name) => parse(readFileSync(join(data, 'parallels', name)), { columns: true, delimiter: '\t' });
const select = (file, locus) => lectio.resolveSelection(corpus, { file, locus });
const bestFirst = (scores) => [...scores.keys()].sort((a, b) => scores[b] - scores[a] || a - b);

function callWith(settings) {
  workspace.settings = new lectio.Settings(settings);
  return new lectio.Call(workspace, job);
}

/** The paper's protocol: one book is the source, and a window is right if it holds any of the commentator's line. */
async function rankAndPrecision(call, { file, locus, source_start: line }, method, dimensions) {
  const target = select(file, locus);
  const scope = { kind: 'chosen', documents: [{ id: aeneid.info.id, book: line.split('.')[0] }] };
  const { sources } = lectio.sourcesIn(scope, [aeneid], target.document);
  const { start, end } = sources[0].passages;
  const [scores] = await lectio.publishedScores(call, target, sources, method, dimensions);
  const wanted = select(aeneid.info.file, line).tokens;
  const isRight = bestFirst(scores).map((row) => {
    const [centre, book] = [aeneid.tokensOfPassages(start + row, start + row + 1), aeneid.tokensOfPassages(start, end)];
    const window = lectio.windowAround(centre, book, lectio.SOURCE_LETTERS, aeneid.forms(), lexicon.forms);
    return window.start < wanted.end && wanted.start < window.end;
  });
  return { rank: isRight.indexOf(true) + 1, precision: isRight.slice(0, TOP).filter(Boolean).length / TOP };
}

async function besideThePaper(title, settings) {
  const call = callWith(settings);
  const cell = ({ rank, precision }) => `${rank} (${precision.toFixed(2)})`;
  const found = [];
  console.log(`\n${title}: rank (precision)\n`);
  console.log('| Lucan | Aeneid | Paper: lsi | 10 | 15 | 20 | Paper: bow | bow |\n|---|---|---|---|---|---|---|---|');
  for (const [locus, line, paperLsi, paperBow] of PAPER) {
    const row = parallels('scheirer-tables.tsv').find((each) => each.locus === locus && each.source_start === line);
    const lsi = [];
    for (const dimensions of [10, 15, 20]) lsi.push(await rankAndPrecision(call, row, 'lsi', dimensions));
    const bow = await rankAndPrecision(call, row, 'bow');
    console.log(`| ${[locus, line, paperLsi || '–', ...lsi.map(cell), paperBow, cell(bow)].join(' | ')} |`);
    found.push({ table: paperLsi ? 1 : 2, lsi: lsi.some(({ rank }) => rank <= TOP), bow: bow.rank <= TOP });
  }
  for (const table of [1, 2]) {
    const rows = found.filter((each) => each.table === table);
    const count = (method) => rows.filter((each) => each[method]).length;
    console.log(`Table ${table}, in the top ${TOP}: lsi ${count('lsi')}, bow ${count('bow')} of ${rows.length}`);
  }
}

async function besideGensim(dimensions) {
  const { termsOf } = await lectio.publishedTerms(callWith({}), 'la');
  const { matrix, columnOfTerm } = await lectio.countWindows([lectio.wholeOf(aeneid)], lexicon, termsOf, job);
  const rows = parallels('lucan-vergil.tsv');
  const queries = rows.map(({ file, locus }) => {
    return lectio.countQuery(lectio.queryTerms(select(file, locus), lexicon, termsOf), columnOfTerm);
  });
  const lineOf = (locus) => aeneid.passageOf(select(aeneid.info.file, locus).tokens.start);
  const lines = rows.map((row) => [lineOf(row.source_start) - 2, lineOf(row.source_end) + 2]);
  const report = (name, seconds, rankings) => {
    const share = (top) => {
      const hits = lines.filter(([first, last], i) =>
        rankings[i].slice(0, top).some((at) => at >= first && at <= last),
      );
      return `${((100 * hits.length) / rows.length).toFixed(1)}%`;
    };
    console.log(`| ${name} | ${seconds.toFixed(2)} s | ${share(10)} | ${share(TOP)} |`);
  };

  console.log(`\n${dimensions} dimensions, ${matrix.bounds.length - 1} windows, ${matrix.columnCount} terms\n`);
  console.log('| | Fitting | Top 10 | Top 50 |\n|---|---|---|---|');
  const began = performance.now();
  const space = await workspace.threads('lsi')(1, job, ([thread]) => thread.fitLsi(matrix, dimensions, 1));
  const seconds = (performance.now() - began) / 1000;
  report(
    'Lectio',
    seconds,
    queries.map((query) => bestFirst(lectio.lsiCosines(space, query))),
  );
  if (!PYTHON) return;

  for (const name of ['bounds', 'columns', 'values']) writeFileSync(join(scratch, name), matrix[name]);
  writeFileSync(join(scratch, 'queries.json'), JSON.stringify(queries.map((query) => [...query])));
  const peer = spawnSync(PYTHON, ['test/bench/published/peers.py', scratch, dimensions], { maxBuffer: 2 ** 26 });
  if (peer.status !== 0) throw new Error(String(peer.stderr));
  for (const [name, { seconds, rankings }] of Object.entries(JSON.parse(peer.stdout))) report(name, seconds, rankings);
}

await besideThePaper('With stems', {});
if (COLLATINUS) await besideThePaper('With all of Collatinus’s lemmas', { 'lectio.latinLexicon': resolve(COLLATINUS) });
await besideGensim(200);
