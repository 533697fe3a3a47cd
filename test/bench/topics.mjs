// Times the topic model against MALLET and tomotopy, on the same tokens, topics and threads.
// MALLET names its launcher, and PYTHON a Python that has tomotopy. A peer that is not named is left out.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

const { MALLET, PYTHON, CACHE, CORPORA = 'sample,vis,novels' } = process.env;
const threads = Math.min(8, availableParallelism());
const scratch = mkdtempSync(join(tmpdir(), 'lectio-topics-'));

function timed(command, ...args) {
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args.map(String), {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw error ?? new Error(stderr);
  return { seconds: (performance.now() - began) / 1000, stdout, stderr };
}

/** Mean normalised mutual information of each topic's first ten words, worked out alike for every program. */
function coherenceIn(passages, runs) {
  const holders = new Map(runs.flatMap(({ words }) => words.flat()).map((word) => [word, new Set()]));
  passages.forEach((words, passage) => words.forEach((word) => holders.get(word)?.add(passage)));
  const share = (a, b) => [...holders.get(a)].filter((passage) => holders.get(b).has(passage)).length / passages.length;
  const alone = (word) => holders.get(word).size / passages.length;
  return (topics) => {
    const pairs = topics.flatMap((words) =>
      words.slice(0, 10).flatMap((a, i) =>
        words.slice(0, i).map((b) => {
          const both = share(a, b);
          return both ? Math.log(both / (alone(a) * alone(b))) / -Math.log(both) : -1;
        }),
      ),
    );
    return pairs.reduce((sum, pair) => sum + pair) / pairs.length;
  };
}

function mallet(tokens, topics) {
  const [input, keys] = ['tokens.mallet', 'keys.txt'].map((name) => join(scratch, name));
  timed(MALLET, 'import-file', '--input', tokens, '--output', input, '--keep-sequence', '--token-regex', '\\S+');
  const options = `--num-topics ${topics} --num-threads ${threads} --num-iterations 1000 --optimize-interval 10 --random-seed 1`;
  const { seconds, stderr } = timed(
    MALLET,
    'train-topics',
    '--input',
    input,
    '--output-topic-keys',
    keys,
    ...options.split(' '),
  );
  const lines = readFileSync(keys, 'utf8').trimEnd().split('\n');
  const words = lines.map((line) => (line.split('\t')[2] ?? '').trim().split(' '));
  return { seconds, likelihood: Number(/<1000> LL\/token: (\S+)/.exec(stderr)[1]), words };
}

const rounded = (value, digits) => Number(value.toFixed(digits));

/** The folder's texts in stretches of 500 words, or its abstracts, with no word left out: the same for every model. */
function passagesOf(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.(txt|csv)$/.test(file))
    .flatMap((file) => {
      const text = readFileSync(join(folder, file), 'utf8');
      const texts =
        file === 'papers.csv' ? parse(text, { columns: true }).map((row) => Object.values(row).join(' ')) : [];
      return (file.endsWith('.txt') ? [text] : texts).flatMap((each) => {
        const words = each.toLowerCase().match(/[a-z]+(?:'[a-z]+)?/g) ?? [];
        return Array.from({ length: Math.ceil(words.length / 500) }, (_, i) => words.slice(500 * i, 500 * i + 500));
      });
    });
}

function compare(name, folder) {
  const tokens = join(scratch, 'tokens.txt');
  const lectio = (command, ...args) =>
    timed(process.execPath, 'dist/cli.js', command, folder, '--index', join(CACHE ?? scratch, name), '--json', ...args);
  const runOf = ({ seconds, stdout }) => {
    const { logLikelihoodPerToken, topics } = JSON.parse(stdout);
    return { seconds, likelihood: logLikelihoodPerToken, words: topics.map(({ words }) => words) };
  };
  lectio('topics', '--topics', 2, '--iterations', 1, '--export-tokens', tokens);
  // To ignore a word that no text has keeps a cached model from answering.
  const fresh = ['--ignore', `qz${Date.now()}`];
  const own = runOf(lectio('topics', ...fresh));
  const topics = own.words.length;
  const runs = { Lectio: own };
  if (MALLET) runs['MALLET, 1,000 iterations'] = mallet(tokens, topics);
  if (PYTHON) {
    const peer = timed(PYTHON, 'test/bench/peers/tomotopy_lda.py', tokens, topics, threads, own.likelihood);
    const { seconds, likelihood, iterations, words } = JSON.parse(peer.stdout);
    runs[`tomotopy, ${iterations} iterations`] = { seconds, likelihood, words };
  }
  const coherence = coherenceIn(passagesOf(folder), Object.values(runs));
  console.log(`${name}: ${topics} topics, ${threads} threads`);
  console.table(
    Object.entries(runs).map(([program, run]) => ({
      program,
      seconds: rounded(run.seconds, 1),
      'times Lectio’s': rounded(run.seconds / own.seconds, 1),
      'log likelihood per token': rounded(run.likelihood, 3),
      coherence: rounded(coherence(run.words), 3),
    })),
  );
}

try {
  for (const name of CORPORA.split(',')) compare(name, name === 'sample' ? 'dist/sample' : join(process.argv[2], name));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
