import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCitations, seriesFor } from '../../../src/features/trends/citations/table';
import { folderOf } from '../../support/corpus';

async function read(text, work, years = {}) {
  const path = join(folderOf({ 'c.csv': text }), 'c.csv');
  return Object.fromEntries(seriesFor(await readCitations(path, (id) => years[id]), work, path).values());
}

test.each([
  'year,citations\n2001,3\n2002,1200\n2004,0\n',
  'Citations of my book\n\nYear;Times Cited\r\n2001;3\r\n2002;1.200\r\n2003;n/a\r\n2004;0\r\nTotal;1.203\r\n',
  'year\tprice of corn\n2004\t0\n2002\t1200.0\n2001\t3\n',
  'work,year,count\nw,2001,3\nother,2001,9\nw,2002,"1,200"\nw,2004,0\n',
  'year,other,w\n2001,9,3\n2002,9,1200\n2003,9,\n2004,9,0\n',
])('a yearly table keeps missing years missing: %j', async (text) => {
  expect(await read(text, 'w')).toEqual({ 2001: 3, 2002: 1200, 2004: 0 });
});

test('a list of who cites whom has true zeros from publication to its end, and counts a pair once', async () => {
  const list =
    'citing,citing_year,cited,cited_year\na,1999,x,1990\nb,2002,W,2001\nb,2002,W,2001\nc,2002,w,2001\nd,2004,x,1990\n';
  expect(await read(list, 'w')).toEqual({ 2001: 0, 2002: 2, 2003: 0, 2004: 0 });
  expect(await read(list, 'x')).toEqual({ 1999: 1, 2000: 0, 2001: 0, 2002: 0, 2003: 0, 2004: 1 });
});

test('a list without years takes them from the corpus', async () => {
  expect(await read('citing,cited\na,w\nb,w\n', 'w', { a: 2001, b: 2003, w: 2001 })).toEqual({
    2001: 1,
    2002: 0,
    2003: 1,
  });
});

test.each([
  ['year,citations\n2001,3\n2001,4\n', /line 3: The year 2001 comes twice/],
  ['year,citations\n2001,3\n2002,many\n', /line 3: Lectio cannot read “many”/],
  ['citing,cited\na,w\n', /line 2: The year of this citation is not known/],
  ['citing,citing_year,cited\na,2001,x\n', /nothing on “w”.*“x”/],
  ['year;value\n2001;3\n2002;1.200\n', /line 3: “1.200” may have decimals or thousands/],
  ['a,b\n1,2\n', /needs a column named “year”/],
  ['year,citations\n', /no rows|no numbers/],
])('a table that cannot be used says why: %j', async (text, message) => {
  await expect(read(text, 'w')).rejects.toThrow(message);
});
