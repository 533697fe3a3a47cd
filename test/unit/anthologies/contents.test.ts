import { expect, test } from 'vitest';
import { partsFromContents } from '../../../src/features/anthologies/contents-table';
import { parseExtractedFeatures } from '../../../src/corpus/readers/extracted-features';
import { collectionOf, lineOf, scanOf } from '../../support/anthology';

const scan = parseExtractedFeatures(Buffer.from(scanOf().json));
const parts = (text) => partsFromContents({ scan }, text, []);

// The made-up volume prints page 1 on the seventh page of its scan.
const expected = [
  { start: 7, title: 'The Salt Road', authors: ['Ann Reed'], year: 1951, setAside: false },
  { start: 16, title: 'A Winter Guest', authors: ['Bo Lind', 'Cy Moor'], year: undefined, setAside: false },
];

test.each([
  [
    'ISFDB’s lines',
    'Contents (view Concise Listing)\nvii • Introduction (Tales) • essay by Edith Gull\n1 • The Salt Road • [Coast • 2] • (1951) • novelette by Ann Reed [as by A. R.]\n3 • The Salt Road • interior artwork by Di Fox\r\n10 •  A Winter Guest • short story by Bo Lind and Cy Moor (variant of Guest)',
  ],
  [
    'a spreadsheet',
    'Contents\n\nStart page;Title;Author;Year\n10-21;A Winter Guest;Bo Lind and Cy Moor;n.d.\n1;The Salt Road;Ann Reed;March 1951\n',
  ],
  [
    'pages of the scan',
    'title\tseq\tauthor\tyear\nThe Salt Road\t7\tAnn Reed\t1951\nA Winter Guest\t16\tBo Lind; Cy Moor\t',
  ],
])('%s', (_, text) => expect(parts(text)).toEqual(expected));

test.each([
  ['title,page\nLost,900', /Line 2.*“Lost”.*page 900/],
  ['title,page\nOne,1\nTwo,1', /“One” begins there too/],
  ['title,page,year\nOne,1,soon', /Line 2/],
  ['title,author\nOne,Reed', /no start page/],
  ['One 1\nTwo 10', /names the columns/],
])('%j is refused', (text, message) => expect(() => parts(text)).toThrow(message));

test('in a full text a title finds its heading, not its entry in the contents', () => {
  const text = `Harvest\n\n${collectionOf()}`;
  const found = partsFromContents({ document: { text } }, 'title,year\nHarvest,1960', []);
  expect(found).toMatchObject([{ start: lineOf(text, 'HARVEST'), year: 1960 }]);
});
