import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, lectio, writeFiles } from '../support/corpus';
import { themedFiles, topicOf } from '../support/themes';

test('topics exports the very tokens it trained on, and replaces its model only when asked', () => {
  const folder = folderOf(themedFiles());
  const exported = join(folderOf(), 'tokens.txt');
  const first = lectio('topics', folder, '--topics', '5', '--export-tokens', exported, '--json').json();
  const lines = readFileSync(exported, 'utf8').trimEnd().split('\n');
  expect(first.tokens).toBe(87 * 120);
  expect(lines.flatMap((line) => line.split(/\s/).slice(2))).toHaveLength(first.tokens);
  expect(first.logLikelihoodPerToken).toBeLessThan(-Math.log(10));

  writeFiles(folder, { 'New_Tale_1860.txt': 'The ship and the engine were in the harbour.' });
  const kept = lectio('topics', folder, '--topics', '5', '--json');
  expect(kept.json()).toMatchObject({ model: first.model, stale: true });
  expect(kept.stderr).toMatch(/texts have changed/);
  expect(lectio('topics', folder, '--topics', '5', '--retrain', '--json').json()).toMatchObject({
    tokens: first.tokens + 3,
    stale: false,
  });
});

test('trends gives each topic’s course, and its lead over citations', () => {
  const folder = folderOf(themedFiles());
  const church = topicOf(lectio('trends', folder, '--topics', '5', '--json').json().topics, 'church');
  const rows = church.series.map(({ year, share }) => `${year + 3},${Math.round(100 * share) + year - 1850}\n`);
  const table = join(folderOf({ 'cited.csv': `year,citations\n${rows.join('')}` }), 'cited.csv');
  const { topics, citations } = lectio(
    'trends',
    folder,
    '--topics',
    '5',
    '--citations',
    table,
    '--work',
    'WriterA_Tale_1879.txt',
    '--json',
  ).json();
  expect(topics.filter(({ emerging }) => emerging)).toEqual([topicOf(topics, 'railway')]);
  expect(citations.topics[church.id].detrended.lag).toBe(3);
  expect(citations.topics[church.id].relation).toBe('leads');
  expect(citations.topics[church.id].q).toBeLessThan(0.001);
  expect(citations.closest[0].topic).toBe(topicOf(topics, 'railway').id);
});

test('the tables lead with a sentence, use the screen’s verdicts, and keep the tests for --statistics', () => {
  const folder = folderOf(themedFiles());
  const { stdout } = lectio('trends', folder, '--topics', '5');
  expect(stdout).toMatch(/^1 of 5 topics has emerged in 87 works over 29 years: “.*\n\nNumber.*\n.*Emerging steadily/);
  expect(stdout).not.toContain('τ');
  expect(lectio('trends', folder, '--words', 'steam', '--statistics').stdout).toMatch(/τ.*\nsteam.*Emerging/);
});

test('under a filter, the report says that the table is taken whole', () => {
  const rows = Array.from({ length: 30 }, (_, i) => `${1850 + i},${i + ((i * 7) % 5)}\n`);
  const table = join(folderOf({ 'cited.csv': `year,citations\n${rows.join('')}` }), 'cited.csv');
  const args = ['--topics', '5', '--where', 'year>=1865', '--citations', table, '--json'];
  const result = lectio('trends', folderOf(themedFiles()), ...args);
  expect(result.stderr).toMatch(/all those of cited.csv, whatever the filter/);
  expect(JSON.stringify(result.json().citations.provenance)).toContain('applies to the topics, not to the table');
  expect(result.json().citations.topics.filter(({ relation }) => relation)).toEqual([]);
});

test('texts without dates get a sentence that says how to date them', () => {
  const folder = folderOf({ 'a.txt': 'The ship and the sea.', 'b.txt': 'The plough and the barn.' });
  expect(lectio('trends', folder)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/None of these texts has a date.*metadata\.csv/),
  });
  expect(lectio('trends', folder, '--work', 'a').status).toBe(2);
});
