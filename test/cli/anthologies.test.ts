import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collectionOf, scanOf, STORIES } from '../support/anthology';
import { folderOf, lectio } from '../support/corpus';

const scan = scanOf();

test('segment prints an object a line, and goes on past a damaged file', () => {
  const folder = folderOf({ 'bad.json.bz2': 'BZh9', 'a.json': scan.json, 'b.txt': collectionOf() });
  const files = ['bad.json.bz2', 'a.json', 'b.txt'].map((name) => join(folder, name));
  const { status, stdout, stderr } = lectio('segment', '--json', ...files);
  const [counts, text] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(counts).toMatchObject({
    file: files[1],
    stories: STORIES.map(({ title }, i) => ({
      startSeq: scan.starts[i],
      endSeq: scan.ends[i],
      title,
      confidence: expect.any(Number),
    })),
  });
  expect(text.stories[0]).toMatchObject({ startSeq: null, startLine: 1, title: 'The Salt Road' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('bad.json.bz2: This file is damaged')]);
});

test('segment keeps the order of many files, which it shares out among the cores', () => {
  const names = [...'abcdefgh'].map((letter) => `${letter}.json`);
  const folder = folderOf(Object.fromEntries(names.map((name, i) => [name, i === 1 ? '{' : scan.json])));
  const { status, stdout, stderr } = lectio('segment', '--json', ...names.map((name) => join(folder, name)));
  const found = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(found.map(({ file, stories }) => [file, stories.map(({ startSeq }) => startSeq)])).toEqual(
    names.filter((_, i) => i !== 1).map((name) => [join(folder, name), scan.starts]),
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('b.json: This file is damaged')]);
});

test('segment --accept makes the stories works, but teaches the model nothing', () => {
  const folder = folderOf({ 'a.json': scan.json });
  expect(lectio('segment', '--accept', join(folder, 'a.json')).status).toBe(2);
  expect(lectio('segment', '--accept', '--folder', folder, join(folder, 'a.json')).status).toBe(0);
  expect(
    lectio('index', folder, '--json')
      .json()
      .documents.map(({ words }) => words),
  ).toEqual(scan.words);
  expect(lectio('refit-stories', folder).stderr).toContain('Accept one first');
});

test('fit-stories writes weights for the cues that are shipped', () => {
  const labels = ['file,seq', ...scan.starts.map((seq) => `a.json,${seq}`)].join('\n');
  const folder = folderOf({ 'a.json': scan.json, 'labels.csv': labels });
  lectio('fit-stories', folder, join(folder, 'labels.csv'), '--weights', join(folder, 'weights.json'));
  const [fitted, shipped] = [join(folder, 'weights.json'), 'src/features/anthologies/model/shipped-weights.json'].map(
    (path) => JSON.parse(readFileSync(path, 'utf8')).weights,
  );
  expect(Object.keys(fitted)).toEqual(Object.keys(shipped));
  expect(fitted.sunk).toBeGreaterThan(0);
});
