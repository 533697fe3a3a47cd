import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { METADATA_COLUMNS } from '../../../src/corpus/metadata/columns';
import { decode } from '../../../src/corpus/decode';
import { editTable, saveEdits } from '../../../src/corpus/metadata/edit';
import { parseTable } from '../../../src/corpus/table';
import { folderOf } from '../../support/corpus';

// Tables are written by csv-stringify, which shares no code with the reader.
const cell = fc
  .array(fc.constantFrom('a', 'é', ' ', ',', ';', '"', '\t', '\n', '1'), { maxLength: 6 })
  .map((all) => `x${all.join('')}x`);
const tables = fc.record({
  rows: fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 5 }),
  delimiter: fc.constantFrom(',', ';', '\t'),
  record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
  quoted: fc.boolean(),
  above: fc.constantFrom([], [['Title'], ['']], [['Our texts, by date', '', '']]),
});
const textOf = ({ rows, above, ...options }) =>
  stringify([...above, ['File Name', 'AUTHOR', 'Date'], ...rows, ['', '', '']], { ...options, quoted_match: /\n/ });

test('a table gives back its cells and their lines, however it was saved', () =>
  fc.assert(
    fc.property(tables, (table) => {
      const { rows, faults, columnOf } = parseTable(textOf(table), METADATA_COLUMNS);
      expect({ cells: rows.map(({ cells }) => cells), faults, columnOf }).toEqual({
        cells: table.rows,
        faults: [],
        columnOf: { file: 0, authors: 1, year: 2 },
      });
      const before = table.rows.slice(0, -1);
      expect(rows.at(-1).line).toBe(table.above.length + 1 + before.length + before.join().split('\n').length);
    }),
  ));

test('a row that would put values in the wrong columns is a fault', () => {
  const { rows, faults } = parseTable(
    'file,author,year\na.txt,Reed, Ann,1851\nb.txt, "Hale, Tom", 1852\nc.txt,"Lee,1853',
    METADATA_COLUMNS,
  );
  expect(rows.map(({ cells }) => cells)).toEqual([['b.txt', 'Hale, Tom', '1852']]);
  expect(faults.map(({ line }) => line)).toEqual([2, 4]);
});

describe('editing', () => {
  test('changes one cell and not one character more', () =>
    fc.assert(
      fc.property(tables, fc.nat(), cell, (table, pick, value) => {
        const text = textOf(table);
        const at = pick % table.rows.length;
        const { line, cells } = parseTable(text, METADATA_COLUMNS).rows[at];
        const edited = editTable(text, [{ row: { line, file: cells[0] }, cells: { author: value } }], cells);
        const withAuthor = (author) => table.rows.with(at, table.rows[at].with(1, author));
        expect(parseTable(edited, METADATA_COLUMNS).rows.map((row) => row.cells)).toEqual(withAuthor(value));
        const [before, after] = textOf({ ...table, rows: withAuthor('@@') }).split(/"?@@"?/);
        expect([edited.startsWith(before), edited.endsWith(after)]).toEqual([true, true]);
      }),
    ));

  test('adds rows and columns, and keeps a formula from running', () => {
    const edits = [{ cells: { file: 'b.txt', year: '-19', genre: '=1+1' } }];
    expect(editTable('file;Date\r\na.txt;1', edits)).toBe("file;Date;genre\r\na.txt;1\r\nb.txt;-19;'=1+1");
  });

  test.each([
    ['windows-1252', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
  ])('keeps the encoding %s', async (encoding, addBOM) => {
    const saved = (author) =>
      Buffer.from(iconv.encode(`file,author\r\na.txt,Brontë\r\nb.txt,${author}\r\n`, encoding, { addBOM }));
    const path = join(folderOf({ 'metadata.csv': saved('') }), 'metadata.csv');
    await saveEdits(path, [{ row: { line: 3, file: 'b.txt' }, cells: { author: 'Émile' } }]);
    expect(readFileSync(path)).toEqual(saved('Émile'));
  });

  test.each(['Molière', 'Brontë', 'Anaïs Nin', 'Sévigné', 'Bjørnson', 'Muñoz'])(
    'reads a table from Excel whose only accent is in %s',
    (author) => {
      const table = `file,author,title,year\r\na.txt,${author},Works,1850\r\nb.txt,Jane Austen,Emma,1815\r\n`;
      expect(decode(iconv.encode(table, 'windows-1252')).text).toBe(table);
    },
  );

  test('refuses what the encoding cannot hold, or a row that has moved, and changes nothing', async () => {
    const saved = Buffer.from('file,author\na.txt,Brontë\n', 'latin1');
    const path = join(folderOf({ 'metadata.csv': saved }), 'metadata.csv');
    await expect(saveEdits(path, [{ cells: { file: 'b.txt', author: 'Ὅμηρος' } }])).rejects.toThrow(/CSV UTF-8/);
    await expect(saveEdits(path, [{ row: { line: 2, file: 'z.txt' }, cells: { author: 'A' } }])).rejects.toThrow(
      /changed/,
    );
    expect(readFileSync(path)).toEqual(saved);
  });
});
