// Times the style analyses beside NumPy, on authors/ and on a corpus of the paper's size cut from it and novels/.
// Usage: style.mjs DATA [authors | paper-sized]
// PYTHON names a Python that has NumPy; without it the peer is left out.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withEngine } from './style/engine.mjs';
import { paperSizedCorpus } from './style/paper-sized.mjs';

const [data, only] = process.argv.slice(2);
const { PYTHON } = process.env;
const scratch = mkdtempSync(join(tmpdir(), 'lectio-style-'));
const rounded = (value) => value && Number(value.toFixed(2));

async function seconds(step) {
  const began = performance.now();
  await step();
  return (performance.now() - began) / 1000;
}

async function compare(name, folder) {
  const index = mkdtempSync(join(scratch, 'index-'));
  const run = (command, ...args) =>
    execFileSync(command, args, { maxBuffer: 2 ** 28, stdio: ['ignore', 'pipe', 'ignore'] });
  const cli = (command, ...args) =>
    seconds(() => run(process.execPath, 'dist/cli.js', command, folder, '--index', index, '--json', ...args));
  const own = { index: await cli('index'), command: await cli('style', '--only', 'authors') };
  const report = await withEngine(folder, index, async (ask) => {
    let authors;
    own.paper = await seconds(async () => {
      authors = await ask('styleOfAuthors');
      await ask('styleDecay');
    });
    // Another word list makes it count afresh, but from tokens that are in memory, as the peer's are.
    const words = authors.contentFree.words.join(' ');
    own.warm = await seconds(async () => {
      await ask('styleOfAuthors', { words });
      await ask('styleDecay', { words });
    });
    own.delta = await seconds(() => ask('styleNearest', { measure: 'cosine' }));
    own.decorrelated = await seconds(() => ask('styleNearest'));
    own.tree = await seconds(() => ask('styleTree'));
    own.map = await seconds(() => ask('styleMap'));
    const [{ file, id }] = await ask('documents');
    own.soundsLike = await seconds(() => ask('soundsLike', { file, id }));
    own.rolling = await seconds(() => ask('rollingStyle', { file, id }));
    return authors;
  });
  const words = join(scratch, 'words.txt');
  writeFileSync(words, report.contentFree.words.join(' '));
  const peer = PYTHON ? JSON.parse(run(PYTHON, 'test/bench/peers/style_numpy.py', folder, words)) : {};
  const row = (ours, theirs) => ({
    Lectio: rounded(ours),
    NumPy: rounded(theirs),
    ratio: rounded(theirs && theirs / ours),
  });
  console.log(`${name}: ${report.authors.length} authors, ${report.works.all} works; seconds`);
  console.table({
    'reading the texts': row(own.index, peer.index),
    'the paper’s analysis, once indexed': row(own.paper, peer.paper),
    'the same with the index in memory': row(own.warm, peer.paper),
    'the same as a command, with start-up': row(own.command),
    'nearest works, Cosine Delta': row(own.delta, peer.delta),
    'nearest works, Decorrelated Delta': row(own.decorrelated),
    'then the tree': row(own.tree),
    'then the map': row(own.map),
    'then Who Does This Sound Like?': row(own.soundsLike),
    'then style along a text': row(own.rolling),
  });
  console.log(
    `Mean disparity: Lectio ${rounded(report.disparity.mean)}, NumPy with half counts added ${rounded(peer.disparity)}\n`,
  );
}

try {
  if (only !== 'paper-sized') await compare('authors', join(data, 'authors'));
  if (only !== 'authors') await compare('paper-sized', paperSizedCorpus(data, join(scratch, 'paper-sized')));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
