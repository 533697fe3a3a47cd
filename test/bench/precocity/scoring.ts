import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../../src/numeric/random';
import { Timeline } from '../../../src/features/precocity/comparison/timeline';
import { scoreAgainstAll } from '../../../src/features/precocity/comparison/year-sums';
import { Job } from '../../../src/base/job';

const [TOPICS, WINDOW, YEARS, OF_A_WORK] = [250, 20, 100, 10];

/** Times random passages, in works of ten by authors of five works, and then NumPy on the same. */
export async function timeScoring(count, scratch) {
  const random = seededRandom(1);
  const shares = new Float32Array(count * TOPICS).map(() => random() ** 8 + 1e-4);
  const row = (passage) => shares.subarray(passage * TOPICS, (passage + 1) * TOPICS);
  for (let passage = 0; passage < count; passage++) {
    const total = row(passage).reduce((a, b) => a + b);
    row(passage).forEach((share, topic, all) => (all[topic] = share / total));
  }
  const works = Array.from({ length: count / OF_A_WORK }, (_, work) => ({
    year: 1900 + ((7 * work) % YEARS),
    authors: [String(Math.floor(work / 5))],
  }));
  const workOf = Uint32Array.from({ length: count }, (_, passage) => passage / OF_A_WORK);
  const first = Uint32Array.from({ length: works.length + 1 }, (_, work) => work * OF_A_WORK);

  const began = performance.now();
  const comparison = {
    timeline: new Timeline(works),
    window: WINDOW,
    first,
    workOf,
    quoting: works.map(() => new Uint32Array(0)),
    naming: works.map(() => []),
  };
  const { precocity } = await scoreAgainstAll(
    comparison,
    { distance: 'divergence', dimensions: TOPICS, row },
    new Job(),
  );
  const seconds = (performance.now() - began) / 1000;
  console.log(`${count} passages of ${TOPICS} topics: Lectio ${seconds.toFixed(2)} s`);

  writeFileSync(join(scratch, 'shares'), shares);
  writeFileSync(
    join(scratch, 'years'),
    Int32Array.from(workOf, (work) => works[work].year),
  );
  writeFileSync(
    join(scratch, 'authors'),
    Int32Array.from(workOf, (work) => Number(works[work].authors[0])),
  );
  const peer = spawnSync(
    process.env.PYTHON ?? 'python3',
    ['test/bench/precocity/all_pairs.py', scratch, TOPICS, WINDOW],
    { encoding: 'utf8' },
  );
  if (peer.status !== 0) return console.log('No NumPy to compare with: set PYTHON to an interpreter that has it.');
  const theirs = new Float64Array(readFileSync(join(scratch, 'precocity')).buffer);
  const gap = theirs.reduce(
    (most, value, i) =>
      Number.isNaN(value) && Number.isNaN(precocity[i]) ? most : Math.max(most, Math.abs(value - precocity[i])),
    0,
  );
  const peerSeconds = Number(peer.stdout);
  console.log(
    `NumPy, all pairs in single precision: ${peerSeconds.toFixed(1)} s (${(peerSeconds / seconds).toFixed(0)} times as long); greatest difference ${gap.toExponential(1)}`,
  );
}
