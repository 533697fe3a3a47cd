import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { WORTH_KEEPING } from '../../../src/store/kept-catalogue';
import { engineOn, folderOf, indexFolderOf, lectio, writeFiles } from '../../support/corpus';
import { WRITERS } from '../../support/formats.mjs';

const random = seededRandom(1);
const word = () => Array.from({ length: 3 }, () => 'bcdfghlmnprst'[Math.floor(random() * 13)] + 'a').join('');
const words = (count) => Array.from({ length: count }, word);

test('the command line reads every format from the bundle, and filters', () => {
  const folder = folderOf(
    Object.fromEntries(Object.entries(WRITERS).map(([file, write]) => [file, write(['The oak is in the field.'])])),
  );
  const { documents, problems } = lectio('index', folder, '--json').json();
  expect(documents.map(({ words }) => words)).toEqual(Object.keys(WRITERS).map(() => 6));
  expect(problems).toMatchObject([{ file: 'rows.jsonl', message: expect.stringContaining('The id “0”') }]);
  expect(lectio('index', folder, '--json', '--where', 'year=1900').json().documents).toHaveLength(2);
  expect(lectio('index', folder, '--where', 'genre=ode')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('“genre”'),
  });
});

test('copies, near copies and contained works are found, and a mere quotation is not', () => {
  const [novel, tale] = [words(2000), words(300)];
  const folder = folderOf({
    'a novel.txt': novel.join(' '),
    'b rewrapped.txt': novel.join('\r\n').toUpperCase(),
    'c tale.txt': tale.join(' '),
    // One word in 20 differs, which leaves 16 of 20 four-word phrases.
    'd revised.txt': tale
      .map((each, i) => (i % 20 ? each : word()))
      .slice(1)
      .join(' '),
    'e chapter.txt': novel.slice(500, 700).join(' '),
    'f quoting.txt': [...novel.slice(0, 40), ...words(300)].join(' '),
    'metadata.csv': `file,language\n${['a novel', 'b rewrapped', 'c tale', 'd revised', 'e chapter', 'f quoting'].join(',en\n')},en`,
  });
  expect(lectio('duplicates', folder, '--json').json().duplicates).toEqual([
    { id: 'b rewrapped.txt', of: 'a novel.txt', kind: 'identical', share: 1 },
    { id: 'd revised.txt', of: 'c tale.txt', kind: 'near', share: expect.closeTo(0.8, 0.5) },
    { id: 'e chapter.txt', of: 'a novel.txt', kind: 'contained', share: 1 },
  ]);
});

test('editing makes a table, reaches every part of a work and single rows, and takes effect', async () => {
  const folder = folderOf({ 'Emma_Vol1.txt': 'one', 'Emma_Vol2.txt': 'two', 'rows.csv': 'text\nthe oak\nthe bell' });
  const engine = engineOn(folder);
  await engine.call('editMetadata', { ids: ['Emma.txt'], column: 'author', value: 'Austen, Jane' });
  await engine.call('editMetadata', { ids: ['rows.csv#row 2'], column: 'language', value: 'Latin' });
  await engine.call('editMetadata', { ids: ['rows.csv#row 2', 'Emma.txt'], column: 'year', value: 'c. 1815' });
  await expect(engine.call('editMetadata', { ids: ['Emma.txt'], column: 'year', value: 'soon' })).rejects.toThrow(
    /not a date/,
  );
  expect((await engine.call('index', {})).problems).toEqual([]);
  expect(await engine.call('documents', {})).toMatchObject([
    { authors: ['Austen, Jane'], date: { year: 1815 } },
    { authors: ['Austen, Jane'], date: { year: 1815 } },
    { language: 'en', date: null },
    { language: 'la', date: { year: 1815 } },
  ]);
  expect(readFileSync(join(folder, 'rows.csv'), 'utf8')).toBe('text\nthe oak\nthe bell');
});

test('the Corpus view gets short lists that together hold every work', async () => {
  const rows = Array.from(
    { length: 700 },
    (_, i) => `Ann ${word()}${'x'.repeat(i % 9)},${i ? 1800 + (i % 50) : ''},the oak`,
  );
  const engine = engineOn(folderOf({ 'rows.csv': `author,year,text\n${rows.join('\n')}` }));
  const worksUnder = async (at?) => {
    const entries = await engine.call('catalogue', { by: 'author', at });
    expect(entries.length).toBeLessThanOrEqual(300);
    const within = entries
      .filter((entry) => !entry.isLack)
      .map((entry) => (entry.kind === 'work' ? [entry.id] : worksUnder(entry.at)));
    return (await Promise.all(within)).flat();
  };
  expect(new Set(await worksUnder()).size).toBe(700);
  expect((await engine.call('catalogue', { by: 'year' })).map(({ label, works }) => `${label}: ${works}`)).toEqual([
    'Without a date: 1',
    '1800s: 139',
    '1810s: 140',
    '1820s: 140',
    '1830s: 140',
    '1840s: 140',
  ]);
});

test('a large corpus opens again as it was described, and as its table is changed meanwhile', async () => {
  const files = Object.fromEntries(Array.from({ length: WORTH_KEEPING }, (_, i) => [`Tale_${i}.txt`, 'the tale']));
  const table = (language) =>
    `file,author,translator,year,language,genre\nTale_7.txt,Virgil,Ann Reed,1900,${language},epic\n`;
  const folder = folderOf({ ...files, 'ovid.fasti.tess': '<1.1> tempora', 'metadata.csv': table('French') });
  const opened = () => engineOn(folder).call('documents', {});
  const first = await opened();
  expect(readdirSync(indexFolderOf(folder)).filter((name) => name.endsWith('.model'))).toHaveLength(2);
  expect(await opened()).toEqual(first);
  writeFiles(folder, { 'metadata.csv': table('German') });
  expect((await opened()).find(({ authors }) => authors[0] === 'Virgil')).toMatchObject({ language: 'de' });
});
