// How fast each format is read, at two sizes. Usage: node test/bench/formats.mjs DATA [megabytes]
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WRITERS } from '../support/formats.mjs';
import { loadSource } from './published/source.mjs';

const [data, megabytes = 0.5] = process.argv.slice(2);
const SIZES = [megabytes * 1e6, megabytes * 1e7];

const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const { readSource } = await loadSource(scratch, ['corpus/read']);
// The PDF reader's process is looked for beside the code.
for (const name of ['workers/pdf.js', 'packages/unpdf.js']) cpSync(join('dist', name), join(scratch, name));

/** The novels cut into paragraphs of 400 characters, in the Latin-1 that the PDF writer needs. */
function paragraphsOf(size) {
  const paragraphs = [];
  for (const name of readdirSync(join(data, 'novels')).sort()) {
    const text = readFileSync(join(data, 'novels', name), 'utf8').replace(/[^!-~¡-ÿ]+/g, ' ');
    for (const [paragraph] of text.matchAll(/\S.{0,399}(?= )/g)) {
      paragraphs.push(paragraph);
      if ((size -= paragraph.length) <= 0) return paragraphs;
    }
  }
  throw new Error('The novels are too few for this size.');
}

async function bestSeconds(file, bytes, size, runs) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    const { documents } = await readSource({ file, instructions: {} }, bytes);
    best = Math.min(best, (performance.now() - began) / 1000);
    if (documents.reduce((sum, { text }) => sum + text.length, 0) < 0.95 * size)
      throw new Error(`${file} was not read whole.`);
  }
  return best;
}

const texts = SIZES.map(paragraphsOf);
const rows = [];
for (const [file, write] of Object.entries(WRITERS)) {
  const [small, large] = texts.map((paragraphs) => Buffer.from(write(paragraphs)));
  const seconds = [await bestSeconds(file, small, SIZES[0], 4), await bestSeconds(file, large, SIZES[1], 2)];
  rows.push({
    file,
    ...Object.fromEntries(
      SIZES.map((size, i) => [`MB/s at ${size / 1e6} MB`, Number((size / 1e6 / seconds[i]).toPrecision(2))]),
    ),
    'time at 10×': Number((seconds[1] / seconds[0]).toFixed(1)),
  });
}
console.log('Megabytes of text read a second, from bytes in memory to clean text and metadata, on one core:');
console.table(rows);
rmSync(scratch, { recursive: true });
