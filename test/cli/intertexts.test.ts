import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, lectio } from '../support/corpus';
import { POEMS } from '../support/poems';

const folder = folderOf(POEMS);
const search = (...args) => lectio('intertexts', folder, ...args);

test('a line, its citation and a row of a table are the same query', () => {
  const { results } = search('--file', 'war.tess', '--line', '4', '--json').json();
  expect(results[0]).toMatchObject({
    id: 'voyage.tess',
    file: 'voyage.tess',
    locus: '1.3',
    line: 3,
    evidence: { kind: 'quotation' },
  });
  expect(search('--file', './war.tess', '--at', '1.4', '--json').json().results).toEqual(results);
  const queries = join(
    folderOf({ 'q.tsv': '\ufeffFile\tLine\tIn\r\nwar.tess\t7\tvoy*\r\n\r\nwar.tess\t4\t\r\n' }),
    'q.tsv',
  );
  const answers = search('--queries', queries, '--json')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers.map((answer) => answer.results[0].locus)).toEqual(['2.3', '1.3']);
  expect(answers[1].results).toEqual(results);
});

test('a table of queries may hold texts', () => {
  const queries = join(folderOf({ 'q.tsv': 'text\tin\ngulls were dozing\tvoy*\n' }), 'q.tsv');
  expect(search('--queries', queries, '--json').json().results[0].locus).toBe('1.2');
});

test('the apparatus lists each line’s parallels, as JSON and for print', () => {
  const apparatus = (...args) => lectio('apparatus', folder, '--file', 'war.tess', '--line', '3-4', ...args);
  const { lines } = apparatus('--json').json();
  expect(lines.map(({ locus, line }) => [locus, line])).toEqual([
    ['1.3', 3],
    ['1.4', 4],
  ]);
  expect(lines[1].sources[0]).toMatchObject({ file: 'voyage.tess', locus: '1.3', language: 'en' });
  expect(apparatus('--markdown').stdout).toContain('1.3');
  const taken = join(folder, 'war.tess');
  expect(apparatus('--docx', taken)).toMatchObject({ status: 1, stderr: expect.stringContaining('as a new file') });
});

test('compare ranks the two borrowings first', () => {
  const { parallels } = lectio(
    'compare',
    folder,
    '--target',
    'war.tess',
    '--source',
    'voyage.tess',
    '--top',
    '2',
    '--json',
  ).json();
  expect(parallels.map(({ target, source }) => `${target.locus} ${source.locus}`)).toEqual(['1.4 1.3', '2.2 2.3']);
});

test('text that looks like a formula stays text in CSV', () => {
  const hostile = folderOf({ ...POEMS, 'metadata.csv': 'file,title\nvoyage.tess,=1+1\n' });
  const { stdout } = lectio('intertexts', hostile, '--text', 'ancient ash tree on the ridge', '--csv');
  expect(stdout).toContain(",'=1+1 1.3");
});

test.each([
  [[], 2, 'give --file'],
  [['--file', 'war.tess', '--line', '5-2'], 2, 'is not a line'],
  [['--text', 'ash', '--method', 'magic'], 2, 'Allowed choices'],
  [['--text', 'ash', '--top', '0'], 2, 'whole number'],
  [['--file', 'peace.tess', '--line', '1'], 1, 'peace.tess is not a text of this corpus'],
  [['--file', 'war.tess', '--line', '99'], 1, 'has no line 99'],
  [['--file', 'war.tess', '--at', '9.9'], 1, 'has no passage 9.9'],
  [['--text', '1 2 3'], 1, 'There are no words here'],
])('%j exits with %i and says why', (args, status, message) => {
  expect(search(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test('a file is found by its full path, and however its accents are stored', () => {
  const accented = folderOf({
    ...POEMS,
    ['Café.txt'.normalize('NFD')]: 'An ancient ash tree trembles there.',
    'rows.csv': 'id,text\nfull,Silver herring glittered in the nets.\nempty,\n',
  });
  const first = (file) =>
    lectio('intertexts', accented, '--file', file, '--line', '1', '--in', 'voy*', '--json').json().results[0].locus;
  expect(first('Café.txt'.normalize('NFC'))).toBe('1.3');
  expect(first(join(accented, 'Café.txt'.normalize('NFD')))).toBe('1.3');
  const { parallels } = lectio('compare', accented, '--target', 'rows.csv', '--source', 'voyage.tess', '--json').json();
  expect(parallels[0]).toMatchObject({ target: { id: 'full' }, source: { locus: '2.3' } });
});
