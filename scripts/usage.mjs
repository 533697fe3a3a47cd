// Builds media/meaning/en.usage.bin from DATA/novels and the texts of DATA/authors that have modern spelling.
// Usage: npm run build && npm run build:usage -- DATA
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { loadSource } from '../test/bench/published/source.mjs';

/** Rarer words and phrases are left out of the table. */
const LEAST_COUNT = { words: 3, phrases: 20 };

const data = process.argv[2];
const scratch = mkdtempSync(join(tmpdir(), 'lectio-usage-'));
const folder = join(scratch, 'texts');
cpSync(join(data, 'novels'), folder, { recursive: true });
for (const { file, spelling } of parse(readFileSync(join(data, 'authors', 'metadata.csv')), { columns: true }))
  if (spelling !== 'original') cpSync(join(data, 'authors', file), join(folder, file));

const lectio = await loadSource(scratch, [
  ...['base/job', 'context/call', 'context/stop-words', 'context/workspace', 'language/packed-arrays'],
  ...['models/shingles/shingles', ...['text', 'usage', 'words'].map((name) => `features/quotations/align/${name}`)],
]);
const { CONTENT, KEYS, WINDOW } = lectio;
const options = { roots: [folder], settings: {}, distFolder: resolve('dist'), indexFolder: join(scratch, 'index') };
const call = new lectio.Call(new lectio.Workspace(options), new lectio.Job());
const corpus = await call.corpus();
const words = new lectio.Words(corpus.lexicon('en'), lectio.stopWords(call, 'en'));
const pieces = corpus.documents
  .filter(({ info }) => info.language === 'en')
  .map((document) => ({ document, tokens: { start: 0, end: document.info.words } }));
const { forms, stems, flags, wordCount } = await lectio.Text.read(words, pieces, async () => {});
const [formHashes, hashes] = [lectio.spellingHashes(words.lexicon.forms), stems.map((stem) => words.stemHashes[stem])];

const table = new Map([[KEYS.allWords, wordCount]]);

/** Counts the keys that `visit` adds for each word, by sorting them: there are too many for a Map. */
function count(least, visit) {
  const keys = new Uint32Array(2 * stems.length);
  let size = 0;
  const add = (key) => (keys[size++] = key);
  for (let at = 0; at < stems.length; at++) if (stems[at] !== words.blankStem) visit(at, add);
  if (size > keys.length) throw new Error('No room for the keys');
  keys.subarray(0, size).sort();
  for (let start = 0, end = 0; start < size; start = end) {
    while (end < size && keys[end] === keys[start]) end++;
    if (end - start >= least && !table.has(keys[start])) table.set(keys[start], end - start);
  }
}

count(LEAST_COUNT.words, (at, add) => {
  add(KEYS.form(formHashes[forms[at]]));
  add(KEYS.stem(hashes[at]));
});
count(LEAST_COUNT.phrases, (at, add) => {
  add(KEYS.bigram(hashes[at - 1], hashes[at]));
  add(KEYS.trigram(hashes[at - 2], hashes[at - 1], hashes[at]));
});
count(LEAST_COUNT.phrases, (at, add) => {
  for (let next = at + 1; next <= at + WINDOW; next++)
    if (flags[at] & flags[next] & CONTENT) add(KEYS.coOccurrence(hashes[at], hashes[next]));
});

const keys = Uint32Array.from(table.keys()).sort();
writeFileSync('media/meaning/en.usage.bin', lectio.packArrays({ keys, counts: keys.map((key) => table.get(key)) }));
console.log(`${keys.length} counts from ${wordCount} words`);
process.on('exit', () => rmSync(scratch, { recursive: true }));
