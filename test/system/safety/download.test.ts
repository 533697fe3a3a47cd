import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { downloadFolder } from '../../../src/base/download';
import { Job } from '../../../src/base/job';
import { folderOf } from '../../support/corpus';

const POEM = 'arma virumque cano\n'.repeat(1000);
const part = (response, then) => response.write(POEM.slice(0, 500), then);
const ANSWERS = {
  whole: (response) => response.end(POEM),
  packed: (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(POEM)),
  moved: (response) => response.writeHead(302, { location: '/whole' }).end(),
  failing: (response) => response.writeHead(503).end(POEM),
  partial: (response) => response.writeHead(206).end(POEM.slice(0, 500)),
  short: (response) => part(response.writeHead(200, { 'content-length': POEM.length }), () => response.socket.end()),
  broken: (response) => part(response, () => response.destroy()),
  unmeasured: (response) => response.socket.end(`HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n${POEM.slice(0, 500)}`),
  portal: (response) => response.end('\ufeff<!-- arma -->\n<!DOCTYPE html><title>Sign in</title>'),
  apology: (response) => response.end('Rate limit exceeded'),
  empty: (response) => response.end(),
  huge: (response) => response.write(POEM.repeat(10)),
  stalled: (response) => part(response.writeHead(200, { 'content-length': POEM.length })),
};
const server = createServer(({ url }, response) => ANSWERS[url.slice(1)](response));
beforeAll(() => new Promise((listening) => server.listen(0, '127.0.0.1', listening)));
afterAll(() => void server.close().closeAllConnections());
afterEach(() => void vi.useRealTimers());

const download = (parent, answer, job = new Job(), onProgress = undefined) =>
  downloadFolder(join(parent, 'texts'), job, async (fetchFile) => {
    const wanted = (path) => ({
      address: `http://127.0.0.1:${server.address().port}/${path}`,
      largest: 100_000,
      opening: /arma/,
    });
    await fetchFile({ ...wanted('whole'), name: 'first.txt' });
    await fetchFile({ ...wanted(answer), name: 'epic/second.txt', onProgress });
  });

test.each(['whole', 'packed', 'moved'])('a file arrives: %s', async (answer) => {
  const parent = folderOf();
  await download(parent, answer);
  expect(readdirSync(parent)).toEqual(['texts']);
  expect(readFileSync(join(parent, 'texts/epic/second.txt'), 'utf8')).toBe(POEM);
});

test.each([
  ['failing', /answered 503/],
  ['partial', /answered 206/],
  ['short', /could not download epic.second/],
  ['broken', /could not download epic.second/],
  ['unmeasured', /how long/],
  ['portal', /sign in/],
  ['apology', /something else/],
  ['empty', /something else/],
  ['huge', /far larger/],
])('a bad answer leaves nothing: %s', async (answer, message) => {
  const parent = folderOf();
  await expect(download(parent, answer)).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(message),
  });
  expect(readdirSync(parent)).toEqual([]);
});

test('cancelling in mid-file leaves nothing', async () => {
  const [parent, controller] = [folderOf(), new AbortController()];
  const cancelled = download(parent, 'stalled', new Job(controller.signal), () => controller.abort());
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
  expect(readdirSync(parent)).toEqual([]);
});

test('what a killed download leaves is hidden, and the next one clears it away', async () => {
  const parent = folderOf();
  const address = `http://127.0.0.1:${server.address().port}/stalled`;
  const contents = `require('./src/base/download').downloadFolder(${JSON.stringify(join(parent, 'texts'))},
    { signal: new AbortController().signal },
    (fetchFile) => fetchFile({ address: '${address}', name: 'a', onProgress: () => process.kill(process.pid, 'SIGKILL') }))`;
  const outfile = join(folderOf(), 'killed.cjs');
  await build({ stdin: { contents, resolveDir: '.' }, outfile, bundle: true, platform: 'node' });
  await once(fork(outfile), 'exit');
  expect(readdirSync(parent)).toEqual([expect.stringMatching(/^\./)]);
  await download(parent, 'whole');
  expect(readdirSync(parent)).toEqual(['texts']);
});

test('a server that falls silent is given up', async () => {
  const parent = folderOf();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const wait = () => setImmediate(() => vi.advanceTimersByTime(60_000));
  await expect(download(parent, 'stalled', new Job(), wait)).rejects.toThrow(/stopped answering/);
  expect(readdirSync(parent)).toEqual([]);
});

test('a folder that holds something is never replaced', async () => {
  const parent = folderOf({ 'texts/notes.txt': 'mine' });
  await expect(download(parent, 'whole')).rejects.toThrow(/already exists/);
  expect(readdirSync(parent, { recursive: true })).toEqual(['texts', join('texts', 'notes.txt')]);
});
