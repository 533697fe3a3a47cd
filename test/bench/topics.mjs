// Times the topic model against MALLET and tomotopy, on the same tokens, topics and threads.
// MALLET names its launcher, and PYTHON a Python that has tomotopy. A peer that is not named is left out.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

const TOLERANCE = 0.02;
const { MALLET, PYTHON } = process.env;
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
function coherence(topics, chunks) {
  const share = (a, b) => chunks.filter((chunk) => chunk.has(a) && chunk.has(b)).length / chunks.length;
  const pairs = topics.flatMap((words) =>
    words.slice(0, 10).flatMap((a, i) =>
      words.slice(0, i).map((b) => {
        const both = share(a, b);
        return both ? Math.log(both / (share(a, a) * share(b, b))) / -Math.log(both) : -1;
      }),
    ),
  );
  return pairs.reduce((sum, pair) => sum + pair) / pairs.length;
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

function compare(name, folder, topics) {
  const [index, tokens] = [join(scratch, name), join(scratch, 'tokens.txt')];
  const lectio = (command, ...args) =>
    timed(process.execPath, 'dist/cli.js', command, folder, '--index', index, '--json', ...args);
  lectio('topics', '--topics', 2, '--iterations', 1, '--export-tokens', tokens);
  const { seconds, stdout } = lectio('topics', '--topics', topics);
  const own = JSON.parse(stdout);
  const runs = {
    Lectio: { seconds, likelihood: own.logLikelihoodPerToken, words: own.topics.map(({ words }) => words) },
  };
  if (MALLET) runs['MALLET, 1,000 iterations'] = mallet(tokens, topics);
  if (PYTHON) {
    const { steps, words } = JSON.parse(
      timed(PYTHON, 'test/bench/peers/tomotopy_lda.py', tokens, topics, threads).stdout,
    );
    runs['tomotopy, 1,000 iterations'] = { ...steps.at(-1), words };
    const reached = steps.find(
      ({ likelihood }) => likelihood >= runs['MALLET, 1,000 iterations']?.likelihood - TOLERANCE,
    );
    if (reached) runs['tomotopy, until within 0.02 of MALLET'] = reached;
  }
  const chunks = readFileSync(tokens, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => new Set(line.split('\t')[2].split(' ')));
  const rounded = (value, digits) => Number(value.toFixed(digits));
  console.log(`${name}: ${own.tokens} tokens, ${topics} topics, ${threads} threads`);
  const rows = Object.entries(runs).map(([program, run]) => ({
    program,
    seconds: rounded(run.seconds, 1),
    'times Lectio’s': rounded(run.seconds / seconds, 1),
    'log likelihood per token': rounded(run.likelihood, 3),
    coherence: run.words && rounded(coherence(run.words, chunks), 3),
  }));
  console.table(rows);
  const trends = () => rounded(lectio('trends', '--topics', topics).seconds, 1);
  console.log(`trends with these topics: ${trends()} s the first time, ${trends()} s again\n`);
}

try {
  compare('addresses', 'dist/sample', 100);
  compare('abstracts', join(process.argv[2], 'vis'), 40);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
