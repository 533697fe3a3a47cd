import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join, resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';

export const LEXICON = resolve('test/fixtures/collatinus');

/** Serves the tests' lexicon on loopback. `answers` replaces a file with a text, or with a status. */
export function useLexiconServer() {
  const mock = { address: '', requests: [], answers: {} };
  const server = createServer(({ url }, response) => {
    mock.requests.push(url);
    const path = join(LEXICON, basename(url));
    const answer = mock.answers[basename(url)] ?? (existsSync(path) ? readFileSync(path) : 404);
    if (typeof answer === 'number') response.writeHead(answer).end();
    else response.end(answer);
  });
  beforeAll(async () => {
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    mock.address = `http://127.0.0.1:${server.address().port}/data`;
  });
  afterAll(() => void server.close());
  return mock;
}
