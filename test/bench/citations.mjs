// Checks the citations of every TEI file in the data: none may repeat or run backwards unless the edition's own do.
// node test/bench/citations.mjs DATA
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSource } from './published/source.mjs';

const [data] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const { readSource } = await loadSource(scratch, ['corpus/read']);
rmSync(scratch, { recursive: true });

const lastNumber = (label) => /^(.*?)(\d+)[a-z]?$/.exec(label)?.slice(1) ?? [];

/** By a search of the file that shares nothing with the reader: each `n` that is no higher than one before it. */
function disordered(source) {
  const numbers = new Set();
  const highest = new Map();
  for (const [, name, attributes] of source.matchAll(/<(div\d?|l|lb|pb|seg|milestone)\b([^>]*)>/g)) {
    const kind = name + (/\b(?:subtype|unit)="([^"]*)"/.exec(attributes)?.[1] ?? '');
    const number = Number(lastNumber(/\bn="([^"]*)"/.exec(attributes)?.[1] ?? '')[1]);
    if (!number) continue;
    // A new book begins again at 1.
    const top = number === 1 ? 0 : (highest.get(kind) ?? 0);
    for (let each = number; each <= top; each++) numbers.add(each);
    highest.set(kind, number);
  }
  return numbers;
}

const totals = { files: 0, citations: 0, editions: 0, ours: 0 };
for (const file of readdirSync(data, { recursive: true }).filter((name) => name.endsWith('.xml'))) {
  const bytes = readFileSync(join(data, file));
  const { documents } = await readSource({ file, instructions: {} }, bytes);
  const labels = documents.flatMap(({ loci }) => loci.map(({ label }) => label));
  // A heading or a stage direction between lines has only the citation of its book or scene.
  const books = new Set(
    labels.flatMap((label) => Array.from(label.matchAll(/\.(?! )|,/g), ({ index }) => label.slice(0, index))),
  );
  const finest = labels.filter((label) => label && !books.has(label)).filter((label, at, all) => label !== all[at - 1]);
  const seen = new Set();
  const faults = finest.filter((label, at) => {
    const [[book, number], [bookBefore, before]] = [label, finest[at - 1] ?? ''].map(lastNumber);
    return seen.has(label) || (seen.add(label) && book === bookBefore && Number(number) < Number(before));
  });
  const own = disordered(bytes.toString());
  const ours = faults.filter((label) => !own.has(Number(lastNumber(label)[1])));
  const middle = finest[finest.length >> 1];
  console.log(
    `${file}: ${finest.length} citations such as ${middle}; ${faults.length} out of order`,
    ...ours.slice(0, 8),
  );
  totals.files++;
  totals.citations += finest.length;
  totals.editions += faults.length - ours.length;
  totals.ours += ours.length;
}
console.log(
  `${totals.citations} citations in ${totals.files} files. Out of order as in the edition: ${totals.editions}; otherwise: ${totals.ours}.`,
);
process.exitCode = totals.ours ? 1 : 0;
