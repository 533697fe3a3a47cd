import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, deflateSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { CAPPED } from '../../support/capped';
import { folderOf } from '../../support/corpus';
import { teiWith, zipOf } from '../../support/formats.mjs';

const MEGABYTE = 2 ** 20;
const times = (count, bytes) => Buffer.concat(Array(count).fill(bytes));

/** A page that draws the first of `streams`, each of which may draw the next as /Next, and the one after as /Later. */
function pdfOf(...streams) {
  const resources = (at) =>
    `/Resources << /Font << /F 4 0 R >> /XObject << /Next ${6 + at} 0 R /Later ${7 + at} 0 R >> >>`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] ${resources(0)} /Contents 5 0 R >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman >>',
    ...streams.map(
      ([content, filters = ''], at) =>
        `<< /Subtype /Form /BBox [0 0 595 842] ${resources(at)} /Filter [${filters}] /Length ${content.length} >>\nstream\n${content.toString('latin1')}\nendstream`,
    ),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`, 'latin1');
}

function declaring(size) {
  const archive = zipOf({ 'word/document.xml': 'x' });
  archive.writeUInt32LE(size, archive.indexOf('PK\x01\x02') + 24);
  return archive;
}

/** 4 GB of spaces in 4 MB: a run that is not the last of its stream can be repeated. */
const spaces = Buffer.alloc(4 * MEGABYTE, ' ');
const endless = Buffer.concat([
  Buffer.from([0x78, 0x9c]),
  times(1024, deflateSync(spaces, { finishFlush: 3 }).subarray(2)),
]);
const brotli = (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } });
const OAK = 'BT /F 9 Tf 20 400 Td (The oak stood alone in the field.) Tj ET ';

const SPENT = /takes far more (memory|time)/;
const PAST_A_LIMIT = {
  'huge.txt': ['', /is more than 256 MB/],
  'huge.json': ['', /over 128 MB/],
  'huge-metadata.csv': ['', /is more than 256 MB/],
  'bomb.docx': [declaring(300 * MEGABYTE), /unpacks to more than 256 MB/],
  'bomb.jsonl.gz': [times(1024, gzipSync(spaces)), /unpacks to more than 256 MB/],
  'bomb.json.bz2': [readFileSync('test/fixtures/anthologies/100-mb-of-spaces.json.bz2'), /over 4 MB/],
  'bomb.pdf': [pdfOf([deflateSync(endless), '/FlateDecode /FlateDecode']), SPENT],
  'echo.pdf': [pdfOf(...Array(2).fill(['/Next Do '.repeat(30)]), [OAK.repeat(20)]), /repeats its text/],
  'silent-echo.pdf': [pdfOf([`${OAK}/Next Do`], ...Array(50).fill(['/Next Do /Later Do']), [' '], [' ']), SPENT],
  'lists.md': ['- '.repeat(1e6) + 'oak', /more than 50 deep/],
  'address.md': [`www.${'a'.repeat(1e6)}.b.c`, /more than 255 characters/],
  'lines.txt': ['a\n'.repeat(5_000_001), /5 million lines/],
  'counts.jsonl': ['{"unigramCount": {"oak": 1e12}}', /over 50 million words/],
  'counts.json': [
    '{"features": {"pages": [{"seq": 1, "body": {"tokenPosCount": {"oak": {"NN": 1e12}}}}]}}',
    /over 20 million words/,
  ],
  'rows.jsonl': ['{}\n'.repeat(2_100_000), /over 2 million rows/],
  'rows.csv': [`text\n${'a\n'.repeat(2_100_000)}`, /over 2 million rows/],
  'deep.html': ['<div>'.repeat(1e6), /more than 20000 deep/],
  [`${'d/'.repeat(41)}deep.txt`]: ['The oak.', /40 folders deep/],
};
const doubling = (make) => Array.from({ length: 40 }, (_, at) => make(at, at + 1));
const STILL_READ = {
  'sound.txt': 'The oak stood alone in the field.',
  'sound.pdf': pdfOf([deflateSync(OAK), '/FlateDecode']),
  'brotli.pdf': pdfOf([brotli(OAK), '/BrotliDecode']),
  // Left to itself, the Markdown parser takes quadratic time over each of these.
  'links.md': `The oak ${'[a](b ('.repeat(60_000)}`,
  'spaces.md': `The${' '.repeat(400_000)}oak`,
  'reference.md': `[The]: oak "${'a\n'.repeat(200_000)}`,
  'entities.xml': `<!DOCTYPE TEI [${doubling((a, b) => `<!ENTITY e${a} "&e${b};&e${b};">`).join('')}]>${teiWith('<p>The oak &e0;</p>')}`,
  'aliases.md': `---\na0: &a0 x\n${doubling((a, b) => `a${b}: &a${b} [*a${a}, *a${a}]\n`).join('')}---\nThe oak.`,
  'italics.md': '---\ntitle: *Emma*\n---\nThe oak.',
  'shifted.jsonl': JSON.stringify({ text: 'The oak.', author: ', '.repeat(2e5), year: '1 '.repeat(2e5) }),
};

let run;
beforeAll(() => {
  const folder = folderOf({
    ...STILL_READ,
    ...Object.fromEntries(Object.entries(PAST_A_LIMIT).map(([file, [content]]) => [file, content])),
  });
  for (const [file, size] of Object.entries({ 'huge.txt': 4096, 'huge-metadata.csv': 4096, 'huge.json': 129 }))
    truncateSync(join(folder, file), size * MEGABYTE);
  const command = [process.execPath, 'dist/cli.js', 'index', folder, '--json', '--index', folderOf()];
  run = spawnSync('sh', ['-c', CAPPED, ...command], { encoding: 'utf8' });
});

test.each(Object.entries(PAST_A_LIMIT))('%s is refused, with the limit named', (file, [, message]) => {
  const { problems } = JSON.parse(run.stdout);
  expect(problems.filter((problem) => file.startsWith(problem.file) && message.test(problem.message))).toHaveLength(1);
});

test('the other files are indexed', () => {
  const { documents } = JSON.parse(run.stdout);
  expect(documents.map(({ file }) => file)).toEqual(Object.keys(STILL_READ).sort());
  for (const { words } of documents) expect(words).toBeGreaterThanOrEqual(2);
});
