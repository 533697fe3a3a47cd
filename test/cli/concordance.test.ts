import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { folderOf, lectio } from '../support/corpus';
import { POEMS } from '../support/poems';

const folder = folderOf(POEMS);

test('concordance says when it has not printed every line', () => {
  const { json, stderr } = lectio('concordance', folder, 'ash', 'trees', '--by', 'stem', '--top', '1', '--json');
  expect(json()).toMatchObject({ whole: { occurrences: 2 }, lines: [{ citation: 'Voyage 1.3', keyword: 'ash tree' }] });
  expect(stderr).toContain('These are 1 of 2 lines');
});

test('concordance prints more lines than it holds at once, each of them once', () => {
  const long = folderOf({ 'long.txt': 'And the oak fell.\n'.repeat(10_050) });
  const expected = Array.from({ length: 10_040 }, (_, i) => i + 11);
  const run = (...options) => lectio('concordance', long, 'oak', '--skip', '10', ...options);
  expect(
    run('--top', '20000', '--json')
      .json()
      .lines.map(({ line }) => line),
  ).toEqual(expected);
  expect(parse(run('--csv').stdout, { columns: true }).map(({ Line }) => Number(Line))).toEqual(expected);
});
