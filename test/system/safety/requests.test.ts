import { spawn } from 'node:child_process';
import { cpSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-jsonrpc/node';
import { CALL, OPEN, USER_ERROR } from '../../../src/engine/protocol';
import { CAPPED } from '../../support/capped';
import { folderOf, writeFiles } from '../../support/corpus';

// The limits on what may be asked, as the manual states them, in an engine with a cap on its memory and time.
const ROW = `en,${'the oak '.repeat(50)}\n`;
const folder = folderOf({
  'rows.csv': `language,text\n${ROW.repeat(20_001)}`,
  'long.txt': 'The oak fell.\n'.repeat(10_000),
  'short.txt': 'The ash.',
});
const child = spawn('sh', ['-c', CAPPED, process.execPath, 'dist/engine.js'], { stdio: [0, 1, 2, 'ipc'] });
const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
const call = (name, params) => connection.sendRequest(CALL, { callId: 0, name, params });
const refusal = (message) => ({ code: USER_ERROR, message: expect.stringMatching(message) });

beforeAll(async () => {
  child.on('exit', () => connection.dispose());
  connection.listen();
  await connection.sendRequest(OPEN, { roots: [folder], settings: {}, indexFolder: folderOf() });
});
afterAll(() => void child.kill());

const whole = (file) => ({ file, range: { start: { line: 0, character: 0 }, end: { line: 1e4, character: 0 } } });
const lsi = (scope, dimensions?) => ({ selection: whole('short.txt'), method: 'lsi', scope, dimensions });

test.each([
  ['concordance', { words: 'oak '.repeat(1e5) }, /up to 50 words/],
  ['selectedWords', { selection: whole('long.txt') }, /up to 50 words/],
  ['concordanceTable', { words: 'oak' }, /Up to 500,000 lines/],
  ['wordTrends', { words: Array.from({ length: 1e5 }, (_, at) => `oak${at}`).join() }, /up to 8 words/],
  ['topics', { topics: 1e9 }, /2 to 500 topics/],
  ['styleMap', { words: 1e9 }, /at most 5000 words/],
  ['styleMap', { words: 5000 }, /Filter the corpus to 20000/],
  ['findIntertexts', lsi({ kind: 'others' }), /at most 1,000,000 words/],
  ['findIntertexts', lsi({ kind: 'chosen', documents: [{ id: 'long.txt' }] }, 1e9), /at most 5000 dimensions/],
])('%s past its limit is refused (%#)', async (name, params, message) => {
  await expect(call(name, params)).rejects.toMatchObject(refusal(message));
});

test('a passage too long for the notebook is refused', async () => {
  const [target, source] = await Promise.all(
    ['long.txt', 'short.txt'].map((file) => call('selectedPassage', { selection: whole(file) })),
  );
  await expect(call('saveParallel', { target, source, changes: {} })).rejects.toMatchObject(refusal(/up to 2000/));
});

test.each([
  ['.lectio/notebook.json', 'notebook', {}, /at most 256 MB/],
  ['.lectio/stories.json', 'anthology', { file: 'long.txt' }, /at most 256 MB/],
  ['.lectio/story-weights.json', 'anthology', { file: 'long.txt' }, /at most 256 MB/],
  ['.lectio/stop-words.en.txt', 'topicTokens', {}, /at most 4 MB/],
  ['.lexicon/lemmes.en', 'checkLexicon', { folder: '.lexicon' }, /at most 32 MB/],
  ['.contents', 'contentsText', { path: join(folder, '.contents') }, /over 1 MB/],
  ['.citations', 'citedWorks', { citations: join(folder, '.citations'), typed: '' }, /more than 256 MB/],
])('%s of 4 GB is refused', async (file, name, params, message) => {
  cpSync('test/fixtures/collatinus', join(folder, '.lexicon'), { recursive: true });
  truncateSync(join(writeFiles(folder, { [file]: '' }), file), 2 ** 32);
  await expect(call(name, params).finally(() => rmSync(join(folder, file)))).rejects.toMatchObject(refusal(message));
});
