import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, lectio } from '../support/corpus';
import { POEMS } from '../support/poems';

const folder = folderOf({ ...POEMS, '.lectio/notebook.json': readFileSync('test/fixtures/formats/notebook-1.json') });

test('concordance says when it has not printed every line', () => {
  const { json, stderr } = lectio('concordance', folder, 'ash', 'trees', '--by', 'stem', '--top', '1', '--json');
  expect(json()).toMatchObject({ whole: { occurrences: 2 }, lines: [{ citation: 'Voyage 1.3', keyword: 'ash tree' }] });
  expect(stderr).toContain('These are 1 of 2 lines');
});

test('notebook prints an export, in one format at a time', () => {
  expect(lectio('notebook', folder, '--markdown').stdout).toContain('## War 1.4 ~ Voyage 1.3');
  expect(lectio('notebook', folder, '--markdown', '--tei').status).toBe(2);
});
