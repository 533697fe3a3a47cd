// Lectio's word vectors beside gensim's skip-gram, on the same words: time, and what the ranking finds with each.
// PYTHON needs gensim.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { example, fitWithoutEachBook, signalsOfBlend } from './intertexts/fitting.mjs';
import { lectio, loadParallels, ranksOf, recall, scratch, SETS } from './intertexts/parallels.mjs';

const lines = await loadParallels(process.argv[2], SETS.verse);
const { space, document } = lines[0].query;
const { lexicon } = space;
const documents = [...lines[0].everything().map((source) => source.document), document];
const { stems, rows } = await lectio.trainingText(documents, lexicon, new lectio.Job());

function lectioVectors() {
  const began = performance.now();
  return { vectors: lectio.trainVectors(rows, stems.length, 1), seconds: (performance.now() - began) / 1000 };
}

function gensimVectors() {
  writeFileSync(
    join(scratch, 'rows'),
    rows.map((row) => row & ~lectio.VERSE_BIT),
  );
  const args = ['test/bench/peers/skip_gram.py', scratch, stems.length, lectio.DIMENSIONS, lectio.BREAK];
  const seconds = Number(execFileSync(process.env.PYTHON ?? 'python3', args.map(String), { encoding: 'utf8' }));
  return { vectors: new Float32Array(Uint8Array.from(readFileSync(join(scratch, 'vectors'))).buffer), seconds };
}

function judged({ vectors, seconds }) {
  const meanings = new lectio.Meanings(lectio.bindVectors({ stems, dimensions: lectio.DIMENSIONS, vectors }, lexicon));
  const own = new lectio.WordSpace(lexicon, lexicon.profile.stopWords, meanings);
  const examinations = lines.map(({ query, cited }) =>
    lectio.examine(lectio.buildQuery(own, document, query.selected, 1), cited, lectio.CANDIDATES),
  );
  const weights = fitWithoutEachBook(
    lines,
    lines.map((line, i) => example(line, examinations[i])),
    signalsOfBlend('fused'),
  );
  return {
    seconds: seconds.toFixed(1),
    ...recall(lines.flatMap((line, i) => ranksOf(line, examinations[i], weights.get(line.book)))),
  };
}

console.table({ Lectio: judged(lectioVectors()), gensim: judged(gensimVectors()) });
rmSync(scratch, { recursive: true });
