// How near Latin stems come to lemmas, and how fast they are. COLLATINUS names the folder of that lexicon.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadSource } from './published/source.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const lectio = await loadSource(scratch, ['context/call', 'context/workspace', 'models/latin-lexicon', 'base/job']);
const workspace = new lectio.Workspace({
  roots: [resolve(process.argv[2], 'latin')],
  settings: { 'lectio.latinLexicon': process.env.COLLATINUS ? resolve(process.env.COLLATINUS) : '' },
  distFolder: resolve('dist'),
  indexFolder: process.env.INDEX ?? join(scratch, 'index'),
});
const call = new lectio.Call(workspace, new lectio.Job());
const { profile, forms, formCounts } = (await call.corpus()).lexicon('la');
const words = Array.from(formCounts, (_, form) => forms.word(form));

async function timed(what, work) {
  const began = performance.now();
  const result = await work();
  console.log(`${what}: ${Math.round(performance.now() - began)} ms`);
  return result;
}

/** The chance that a second word with the same `key` has the same `value` too, averaged over words: B-cubed. */
function agreement(rows, key, value) {
  const [groups, cells] = [new Map(), new Map()];
  const cellOf = (row) => `${row[key]} ${row[value]}`;
  for (const row of rows) {
    groups.set(row[key], (groups.get(row[key]) ?? 0) + row.count);
    cells.set(cellOf(row), (cells.get(cellOf(row)) ?? 0) + row.count);
  }
  const sum = (term) => rows.reduce((total, row) => total + row.count * term(row), 0);
  return `${((100 * sum((row) => cells.get(cellOf(row)) / groups.get(row[key]))) / sum(() => 1)).toFixed(1)}%`;
}

const stems = await timed(`Folding and stemming ${words.length} forms`, () =>
  words.map((word) => profile.stem(profile.fold(word))),
);
const lexicon = await timed('Opening the lexicon', () => lectio.dictionary(call, 'la'));
if (lexicon) {
  const lemmas = await timed('Looking them all up', () => words.map((word) => lexicon.lemmasOf(word)));
  const all = words
    .map((word, form) => ({ word, stem: stems[form], lemmas: lemmas[form], count: formCounts[form] }))
    .filter(({ word }) => !profile.stopWords.has(word));
  const rows = all.filter((row) => row.lemmas.length === 1).map((row) => ({ ...row, lemma: row.lemmas[0] }));
  const tokens = (some) => some.reduce((sum, { count }) => sum + count, 0);
  console.log(`Words other than stop words: ${tokens(all)}; with one lemma: ${tokens(rows)}`);
  for (const [weighting, counted] of [
    ['by running words', rows],
    ['by distinct forms', rows.map((row) => ({ ...row, count: 1 }))],
  ]) {
    console.log(
      `${weighting}: recall ${agreement(counted, 'lemma', 'stem')}, precision ${agreement(counted, 'stem', 'lemma')}`,
    );
  }
}
