import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, lectio } from '../support/corpus';
import { POEMS } from '../support/poems';

const folder = folderOf({ ...POEMS, '.lectio/notebook.json': readFileSync('test/fixtures/formats/notebook-1.json') });

test('notebook prints an export, in one format at a time', () => {
  expect(lectio('notebook', folder, '--markdown').stdout).toContain('Compare Elder, Voyage 1.3:');
  expect(lectio('notebook', folder, '--markdown', '--tei').status).toBe(2);
});

test('results saved among the texts are neither works nor problems', () => {
  const poem = { 'a.txt': 'An ancient ash tree stood on the ridge.' };
  const texts = folderOf(poem);
  const saved = {
    'results.csv': lectio('intertexts', texts, '--text', 'ancient ash tree', '--method', 'words', '--csv').stdout,
    'lines.csv': lectio('concordance', texts, 'ash', '--csv').stdout,
  };
  for (const table of Object.values(saved)) expect(table).toContain('ridge');
  expect(lectio('index', folderOf({ ...poem, ...saved }), '--json').json()).toMatchObject({
    documents: [{ id: 'a.txt' }],
    problems: [],
  });
});
