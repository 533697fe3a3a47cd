import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stopListFile, stopWords } from '../../../src/context/stop-words';
import { profileOf } from '../../../src/language/languages';
import { callOn } from '../../support/call';
import { folderOf, writeFiles } from '../../support/corpus';

const FILE = '.lectio/stop-words.la.txt';
const SAVED = readFileSync('test/fixtures/formats/stop-words.la.txt', 'utf8');
const listIn = (content) => [...stopWords(callOn(folderOf({ [FILE]: content })), 'la')];

test.each([
  ['as it was first saved', SAVED],
  ['with Windows line ends and a byte order mark', `\ufeff${SAVED.replaceAll('\n', '\r\n')}`],
  ['with old Macintosh line ends', SAVED.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\ufeff${SAVED}`, 'utf16le')],
  ['with decomposed accents', SAVED.normalize('NFD')],
  ['pasted from a spreadsheet with counts', '"et";120\n"in";80\nvel\t7\nergo,3\nigitur,2\n'],
])('a list opens %s', (_, content) => {
  expect(listIn(content)).toEqual(['ergo', 'et', 'igitur', 'in', 'uel'].flatMap((word) => [word, `${word}que`]));
});

test.each(['la', 'grc', 'en', 'fr', 'nl', 'ru', 'ja', 'und'])(
  'opening the list of %s for editing changes nothing',
  async (tag) => {
    const call = callOn(folderOf());
    await stopListFile(call, tag);
    expect(stopWords(call, tag)).not.toBe(profileOf(tag).stopWords);
    expect(stopWords(call, tag)).toEqual(profileOf(tag).stopWords);
  },
);

test('edits apply at once and are never overwritten; deleting the file restores the list', async () => {
  const folder = folderOf({ [FILE]: 'arma' });
  const call = callOn(folder);
  expect(stopWords(call, 'la')).toBe(stopWords(call, 'la'));
  writeFiles(folder, { [FILE]: 'cano' });
  expect(await stopListFile(call, 'la')).toBe(FILE);
  expect([...stopWords(call, 'la')]).toEqual(['cano', 'canoque']);
  rmSync(join(folder, FILE));
  expect(stopWords(call, 'la').has('et')).toBe(true);
});

test('a list past the limit is refused by name', () => {
  expect(() => listIn('et '.repeat(1.5e6))).toThrow(/stop-words\.la\.txt.*at most 4 MB/);
});

test('a list in conflict is refused by name', () => {
  expect(() => listIn('<<<<<<< HEAD\net\n=======\nin\n>>>>>>> theirs\n')).toThrow(
    /stop-words\.la\.txt.*merge conflict/,
  );
});
