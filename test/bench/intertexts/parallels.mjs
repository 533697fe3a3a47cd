import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { loadSource } from '../published/source.mjs';

export const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const lectio = await loadSource(scratch, [
  'base/job',
  'context/call',
  'context/selection',
  'context/workspace',
  'numeric/arrays',
  'numeric/random',
  ...[
    'apparatus',
    'chronology',
    'debts/debts',
    'query/load-statistics',
    'query/parts',
    'query/query',
    'ranking',
    'rerank/fusion',
    'rerank/hits',
    'rerank/linear-ranker',
    'rerank/signals',
    'retrieve/candidates',
    'retrieve/retriever',
    'scope',
    'search',
  ].map((name) => `features/intertexts/${name}`),
]);

const LUCAN = { folder: 'latin', table: 'lucan-vergil.tsv' };

/** `kind` names a list's weights. With `everything` they are fitted among all earlier works, not the cited one. */
export const SETS = {
  lucan: { ...LUCAN, kind: 'verse' },
  'two-poems': { ...LUCAN, kind: 'verse', only: ['lucan.bellum_civile.tess', 'vergil.aeneid.tess'] },
  hunter: { folder: 'classics', table: 'hunter.tsv', kind: 'verse' },
  gospels: { folder: 'bible', table: 'gospels.tsv', kind: 'prose' },
  'loci-similes': { folder: 'latin', table: 'loci-similes.tsv', kind: 'prose', everything: true },
};

const calls = new Map();

/** On a folder of the data, or on a copy of `only` some of its files. INDEXES may name where indexes are kept. */
export function callOn(data, { folder, only }) {
  const root = only ? join(scratch, only.join('+')) : resolve(data, folder);
  if (!calls.has(root)) {
    if (only) mkdirSync(root);
    for (const file of only ?? []) copyFileSync(join(data, folder, file), join(root, file));
    const { INDEXES, DIST = 'dist' } = process.env;
    const indexFolder = join(INDEXES ?? join(scratch, 'index'), basename(root));
    const workspace = new lectio.Workspace({ roots: [root], settings: {}, distFolder: resolve(DIST), indexFolder });
    calls.set(root, new lectio.Call(workspace, new lectio.Job()));
  }
  return calls.get(root);
}

export const FOLDS = 5;

/** A list's parallels by selection. Each fifth of the selections, in the order of the text, is one fold. */
export async function loadParallels(data, set) {
  const corpus = await callOn(data, set).corpus();
  const [header, ...rows] = readFileSync(join(data, 'parallels', set.table), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map((row) => row.split('\t'));
  const places = new Map();
  const at = (file, locus, key = `${file} ${locus}`) =>
    places.get(key) ?? places.set(key, lectio.resolveSelection(corpus, { file, locus })).get(key);

  const searches = new Map();
  for (const cells of rows) {
    const row = Object.fromEntries(header.map((name, i) => [name, cells[i]]));
    const key = `${row.file} ${row.locus} ${row.in}`;
    if (!searches.has(key)) {
      const { document, tokens } = at(row.file, row.locus);
      const target = { document, tokens };
      const selection = { file: row.file, range: document.rangeOf(document.spanOfTokens(tokens)) };
      searches.set(key, { target, selection, scope: { kind: 'glob', pattern: row.in }, parallels: [] });
    }
    const { document, tokens } = at(row.source, row.source_start);
    const tolerance = Number(row.tolerance);
    const starts = document.locusOffsets();
    const locusOf = (token) => lectio.lastAtMost(starts, document.offsetOfToken(token));
    const start = starts[Math.max(0, locusOf(tokens.start) - tolerance)];
    const end = starts[locusOf(at(row.source, row.source_end).tokens.end - 1) + tolerance + 1];
    const span = document.tokensOfSpan({ start, end: end ?? document.stored.body.end });
    searches.get(key).parallels.push({
      sharesWords: row.shared_words !== '0',
      id: document.info.id,
      passages: [document.passageOf(span.start), document.passageOf(span.end - 1)],
      lines: [span.start, span.end - 1].map((token) => document.positionAt(document.offsetOfToken(token)).line + 1),
    });
  }
  const placeOf = ({ target }) => corpus.documents.indexOf(target.document) * 1e7 + target.tokens.start;
  return [...searches.values()]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((search, i) => ({ ...search, fold: Math.floor((FOLDS * i) / searches.size) }));
}

const isWithin = (value, [first, last]) => value >= first && value <= last;

export const isAt = (parallel, { document, centre }) =>
  document.info.id === parallel.id && isWithin(centre, parallel.passages);

export const isResultAt = (parallel, { id, line }) => id === parallel.id && isWithin(line, parallel.lines);

/** Where each parallel comes among some results. */
export const ranksOf = (parallels, results, test) =>
  parallels.map((parallel) => ({
    sharesWords: parallel.sharesWords,
    rank: results.findIndex((result) => test(parallel, result)) + 1 || Infinity,
  }));

export function recall(ranks) {
  const within = (some, top) =>
    Number(((100 * some.filter(({ rank }) => rank <= top).length) / some.length).toFixed(1));
  const unshared = ranks.filter(({ sharesWords }) => !sharesWords);
  return {
    'top 10': within(ranks, 10),
    'top 50': within(ranks, 50),
    ...(unshared.length && { 'no shared word, top 50': within(unshared, 50) }),
  };
}
