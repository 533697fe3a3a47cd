import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf, lectio } from '../support/corpus';
import { inventedCorpus, NAMES } from '../support/styles';

const folder = folderOf(inventedCorpus());

it('prints authors, works and disparity as JSON', () => {
  const { authors, works, disparity } = lectio('style', folder, '--json').json();
  expect(authors.map(({ name }) => name)).toEqual(NAMES);
  expect(authors[0]).toMatchObject({ year: 1700, nearest: expect.stringMatching(/^(Birch|Crane)$/) });
  expect(works).toHaveLength(36);
  for (const { id, nearest } of works) expect(nearest.split('-')[0]).toBe(id.split('-')[0]);
  expect(disparity.mean).toBeLessThan(disparity.permutedMean / 2);
  expect(disparity.p).toBeLessThan(0.01);
});

it('gives nulls and a sentence for a corpus with neither authors nor dates', () => {
  const { 'Abel-0.txt': a, 'Abel-1.txt': b } = inventedCorpus(300);
  const result = lectio('style', folderOf({ 'a.txt': a, 'b.txt': b, 'c.txt': 'So it is.' }), '--json');
  expect(result.json()).toMatchObject({
    authors: [],
    works: [
      { id: 'a.txt', nearest: 'b.txt' },
      { id: 'b.txt', nearest: 'a.txt' },
      { id: 'c.txt', nearest: null },
    ],
    disparity: { mean: null, permutedMean: null, p: null },
  });
  expect(result.stderr).toContain('Give authors in metadata.csv');
});

it('reads a word list saved as UTF-16', () => {
  const list = join(folderOf({ 'words.txt': Buffer.from('\ufeffthe\r\nan\r\nthis\r\n', 'utf16le') }), 'words.txt');
  const { provenance } = lectio('style', folder, '--json', '--only', 'authors', '--content-free', list).json();
  expect(provenance.settings['content-free words']).toBe('the an this');
});

it('attributes some lines of a file', () => {
  expect(lectio('sounds-like', folder, '--file', 'Ivy-1.txt', '--line', '1-200').stdout).toMatch(/most like Ivy\./);
});

it('refuses a bad option as bad usage', () => {
  expect(lectio('style', folder, '--culling', '120').status).toBe(2);
});

it('takes a language by its name, and does not say that a lone author wrote too little', () => {
  const { 'Abel-0.txt': a, 'Abel-1.txt': b } = inventedCorpus(300);
  const folder = folderOf({ 'a.txt': a, 'b.txt': b, 'metadata.csv': 'file,author\na.txt,Abel\nb.txt,Abel' });
  const { status, stderr } = lectio('style', folder, '--language', 'English');
  expect([status, stderr]).toEqual([0, expect.stringContaining('needs at least two')]);
  expect(stderr).not.toContain('too little');
});
