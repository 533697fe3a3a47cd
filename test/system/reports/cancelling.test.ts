import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { Job } from '../../../src/base/job';
import { scanOf, wordsOf } from '../../support/anthology';
import { filesOf, themeWord, writer } from '../../support/changing-corpus';
import { engineOn, folderOf } from '../../support/corpus';

afterEach(() => vi.restoreAllMocks());

const pen = writer(5);
const rareWords = (theme) => wordsOf({ theme, names: ['Marta'] }, 100).join(' ');
const FILES = filesOf(
  Array.from({ length: 48 }, (_, i) => ({
    id: `w${i}`,
    year: 1900 + i,
    author: `Ann Writer${'abcdefghijkl'[i % 12]}`,
    text: `${pen.text(1900 + i, 400)} ${rareWords(i + 1)}. “${writer(i % 4).text(1920, 20)}”`,
  })),
);
const SETTINGS = { 'lectio.topics.count': 4, 'lectio.precocity.window': 8 };
const selection = { text: rareWords(21), language: 'en' };

/** A job that is cancelled the `nth` time that it, or any job begun for it, reports or breathes. */
function cancelledAt(nth) {
  const controller = new AbortController();
  vi.restoreAllMocks();
  for (const name of ['report', 'yieldOrCancel']) {
    const original = Job.prototype[name];
    vi.spyOn(Job.prototype, name).mockImplementation(function (...args) {
      if (!--nth) controller.abort();
      return original.apply(this, args);
    });
  }
  return new Job(controller.signal);
}

/** Cancels later and later, until a run gets through. `afterCancelling` sees each state that a cancellation leaves. */
async function persevere(run, afterCancelling = async () => {}) {
  for (let nth = 1, cancelled = 0; ; nth = 4 * nth - 2, cancelled++) {
    const job = cancelledAt(nth);
    try {
      return { result: await run(job), cancelled };
    } catch (error) {
      if (!job.signal.aborted || error.name !== 'AbortError') throw error;
    } finally {
      vi.restoreAllMocks();
    }
    await afterCancelling();
  }
}

// The expected result is that of an engine with an index of its own, which is never cancelled.
const undisturbed = engineOn(folderOf(FILES), SETTINGS);

test.each([
  ['topics', 'topics', { iterations: 20 }],
  ['trends', 'trends', { iterations: 20 }],
  ['precocity by topics', 'precocityReport', { iterations: 20 }],
  ['precocity by embeddings', 'precocityReport', { representation: 'embeddings' }],
  ['precocity by perplexity', 'precocityReport', { representation: 'perplexity' }],
  ['the style of authors', 'styleDecay', {}],
  ['the nearest works', 'styleNearest', { words: 100 }],
  ['the tree of styles', 'styleTree', { words: 100 }],
  ['the map of styles', 'styleMap', { words: 100 }],
  ['rolling style', 'rollingStyle', { file: 'w20.txt' }],
  ['a comparison', 'compareWorks', { target: 'w20', source: 'w21', top: 20 }],
  ['a search that learns word vectors', 'findIntertexts', { selection, method: 'meaning', wait: true }],
  ['lsi', 'findIntertexts', { selection, method: 'lsi', scope: { kind: 'chosen', documents: [{ id: 'w20' }] } }],
  ['a concordance', 'concordance', { words: themeWord(3, 1) }],
])('%s can be cancelled at any point, and then gives what an undisturbed run gives', async (_, method, params) => {
  const expected = await undisturbed.call(method, params);
  const folder = folderOf(FILES);
  const engine = engineOn(folder, SETTINGS);
  await engine.call('index', {});
  const { result, cancelled } = await persevere((job) => engine.call(method, params, job));
  expect(cancelled).toBeGreaterThan(1);
  expect(result).toEqual(expected);
  // Another engine has only what was left on the disk.
  expect(await engineOn(folder, SETTINGS).call(method, params)).toEqual(expected);
});

test('two anthologies whose acceptance is cancelled stay whole, with their drafts, until their reprints are linked', async () => {
  const files = { 'a.json': scanOf().json, 'b.json': scanOf(undefined, { id: 'test.2' }).json };
  const accept = async (drive) => {
    const folder = folderOf(files);
    const engine = engineOn(folder);
    const divisions = [];
    for (const file of Object.keys(files)) divisions.push(await engine.call('anthology', { file }));
    await engine.call('saveStories', { divisions });
    const state = async () => ({
      stories: readFileSync(join(folder, '.lectio', 'stories.json'), 'utf8'),
      documents: (await engine.call('documents', {})).length,
    });
    await drive((job) => engine.call('acceptStories', { files: Object.keys(files) }, job), state);
    return { ...(await state()), works: (await engine.call('index', {})).works };
  };
  const expected = await accept((run) => run());
  expect(expected).toMatchObject({ documents: 8, works: 4 });
  const disturbed = await accept(async (run, state) => {
    const drafts = { ...(await state()), documents: 2 };
    const { cancelled } = await persevere(run, async () => expect(await state()).toEqual(drafts));
    expect(cancelled).toBeGreaterThan(1);
  });
  expect(disturbed).toEqual(expected);
});
