import { expect, test } from 'vitest';
import { IndexFolder } from '../../../src/store/index-folder';
import { Job } from '../../../src/base/job';
import { writeShards } from '../../../src/store/write-shards';
import { read } from '../../support/reading';

test('a text of over five million lines is refused', async () => {
  expect(await read('a.txt', 'a\n'.repeat(5_000_001))).toMatchObject({
    documents: [],
    problems: [{ message: expect.stringMatching(/5 million lines/) }],
  });
});

// The thread is staged, since a real one that runs out of memory sometimes takes its process with it.
test('a file that exhausts a thread’s memory is singled out, and every other is indexed once', async () => {
  const written = [];
  const thread = {
    async writeShard(_path, _version, batch, refusal) {
      if (batch.includes('huge') && !refusal) throw Object.assign(new Error(), { code: 'ERR_WORKER_OUT_OF_MEMORY' });
      return { name: refusal ? 'refused' : 'read' };
    },
  };
  const threads = (_count, _job, use) => use([thread]);
  const batches = [['a'], ['b', 'c', 'huge', 'd'], ['e', 'f']];
  await writeShards(new IndexFolder('', ''), threads, batches, new Job(), async (name, batch) => {
    written.push(...batch.map((file) => `${name} ${file}`));
  });
  expect(written).toEqual(['read a', 'read b', 'read c', 'refused huge', 'read d', 'read e', 'read f']);
});
