import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf, ordinaryWorks, themeWord, writer } from '../support/changing-corpus';
import { engineOn, folderOf, lectio } from '../support/corpus';
import { tinyEncoder } from '../support/tiny-encoder';

const pen = writer(4);
const works = [
  ...ordinaryWorks(pen, () => 100).map((work) => ({ ...work, citations: pen.below(30) })),
  { id: 'early', year: 1935, text: pen.text(1951, 100), citations: 90 },
  { id: 'undated', text: pen.text(1935, 100) },
];
const folder = folderOf(filesOf(works));

test('precocity lists every work, with a score or a reason, and the regression', () => {
  const { documents, regression } = lectio(
    'precocity',
    folder,
    '--representation',
    'perplexity',
    '--published',
    '--window',
    '15',
    '--outcome',
    'Citations',
    '--json',
  ).json();
  expect(documents).toHaveLength(works.length);
  expect(documents[0]).toMatchObject({
    id: 'early',
    year: 1935,
    novelty: expect.any(Number),
    transience: expect.any(Number),
  });
  expect(documents.find(({ id }) => id === 'undated')).toMatchObject({
    year: null,
    precocity: null,
    reason: expect.stringMatching(/no date/),
  });
  expect(regression.n).toBe(2 * 41 + 1);
  expect(regression.r2).toBeGreaterThan(regression.r2DateOnly);
});

test('what cannot be done says why', async () => {
  expect(lectio('precocity', folder, '--published', '--window', '60')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/1900–1970. Try a window of 20/),
  });
  await expect(engineOn(folderOf({ 'a.txt': 'Some words.' })).call('precocityReport', {})).rejects.toThrow(
    /metadata.csv/,
  );
  const named = engineOn(folder, { 'lectio.precocity.encoder': 'maker/never-fetched' });
  await expect(named.call('precocityReport', { representation: 'embeddings' })).rejects.toThrow(/not on this computer/);
});

test('an ONNX encoder in a folder runs from the bundle', () => {
  const themes = [...new Array(12).keys()];
  const words = themes.flatMap((theme) =>
    Array.from({ length: 25 }, (_, n) => [themeWord(theme, n), themes.map((each) => Number(each === theme))]),
  );
  const special = ['[UNK]', '[CLS]', '[SEP]'].map((token) => [token, themes.map(() => 0)]);
  const encoder = folderOf(tinyEncoder(Object.fromEntries([...special, ...words])));
  const { documents, tuning } = lectio('precocity', folder, '--encoder', encoder, '--json').json();
  expect(documents[0].id).toBe('early');
  expect(tuning.pairs).toBe(143);
});

test('passages go out, and vectors computed elsewhere are scored as they stand', async () => {
  const path = join(folderOf(), 'passages.jsonl');
  expect(await engineOn(folder).call('exportPassages', { path })).toBe(143);
  await expect(engineOn(folder).call('exportPassages', { path })).rejects.toThrow(/new name/);
  const passages = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const later = (id) => id === 'early' || works.find((work) => work.id === id).year > 1935;
  const lines = passages.map(({ key, id }) => JSON.stringify({ key, vector: later(id) ? [0, 5] : [2, 0] }));
  const scoredWith = (some) => {
    writeFileSync(path, `\ufeff${some.join('\r\n')}\r\n\r\n`);
    return engineOn(folder, { 'lectio.precocity.encoder': path }).call('precocityReport', {
      representation: 'embeddings',
    });
  };
  expect((await scoredWith(lines.toReversed())).works[0]).toMatchObject({
    id: 'early',
    novelty: expect.closeTo(1),
    transience: expect.closeTo(0),
  });
  await expect(scoredWith(lines.slice(1))).rejects.toThrow(/no vector for 1 of the 143 passages/);
  await expect(scoredWith([lines[0], '{"key": "a", "vector": [1, 2, 3]}'])).rejects.toThrow(/Line 2 .* 3 numbers/);
});

test('passages go out with their periods and exclusions, and perplexities computed elsewhere come back', async () => {
  const quoted = 'a mirror that bends every word it shows';
  const quoting = folderOf(
    filesOf([
      ...works,
      { id: 'source', year: 1934, text: `${pen.text(1934, 100)} Speech is ${quoted}.` },
      { id: 'quoter', year: 1940, text: `It is “${quoted}” indeed. ${pen.text(1940, 100)}` },
    ]),
  );
  const path = join(folderOf(), 'passages.jsonl');
  await engineOn(quoting).call('exportPassages', { path });
  const passages = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const of = (work) => passages.find(({ id }) => id === work);
  expect(of('source').periods).toEqual({ past: { from: 1916, to: 1927 }, future: { from: 1940, to: 1951 } });
  expect([of('quoter').withheldFrom, of('work-a').periods]).toEqual([['source'], null]);
  const write = (past) =>
    writeFileSync(
      path,
      passages
        .filter(({ periods }) => periods)
        .map(({ key, id }) => JSON.stringify({ key, past: id === 'source' ? past : 40, future: 40 }))
        .join('\n'),
    );
  write(60);
  const [first] = lectio('precocity', quoting, '--perplexities', path, '--json').json().documents;
  expect(first).toMatchObject({ id: 'source', novelty: 60, transience: 40, precocity: expect.closeTo(0.4) });
  write(-3.2);
  await expect(
    engineOn(quoting, { 'lectio.precocity.perplexities': path }).call('precocityReport', {
      representation: 'perplexity',
    }),
  ).rejects.toThrow(/never less than 1/);
});

test('Table 1 and the agreement use the same works under every method', async () => {
  const engine = engineOn(folder, { 'lectio.topics.count': 12 });
  const { table, agreement } = await engine.call('compareRepresentations', { iterations: 60 });
  const { regression } = await engine.call('precocityReport', { representation: 'perplexity' });
  expect(table).toMatchObject([
    { outcome: 'log(1 + citations)', n: 139, r2DateOnly: expect.closeTo(regression.r2DateOnly, 12) },
  ]);
  expect(table[0].cells).toHaveLength(6);
  expect(table[0].cells).toContainEqual({
    representation: 'perplexity',
    workScore: 'top quarter',
    r2: expect.closeTo(regression.r2, 12),
  });
  expect(agreement.map(({ spearman }) => spearman > 0.3)).toEqual([true, true, true]);
});
