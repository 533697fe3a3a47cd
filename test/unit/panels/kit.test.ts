import { expect, it } from 'vitest';
import { decimal, percent, pValue, significant, year, yearSpan } from '../../../webview/shared/format';
import { rowFilter, sortedRows } from '../../../webview/components/table-rows';

it('writes years on both sides of the era', () => {
  expect([-19, 0, 14, 1851, null].map(year)).toEqual(['19 BCE', '1 CE', '14 CE', '1851', '–']);
  expect([yearSpan(-70, -19), yearSpan(-43, 117), yearSpan(1800, 1899), yearSpan(1800, 1800)]).toEqual([
    '70–19 BCE',
    '43 BCE–117 CE',
    '1800–1899',
    '1800',
  ]);
});

it('never shows NaN, a negative zero or a p of zero', () => {
  expect([decimal(NaN), decimal(-0.001), decimal(-1234.5, 1), percent(0.126), pValue(1e-9)]).toEqual([
    '–',
    '0.00',
    '−1,234.5',
    '13%',
    '< 0.001',
  ]);
  expect([0.00012345, 12345.6].map(significant)).toEqual(['0.000123', '12,346']);
});

it('sorts loci as numbers, with the unknown last either way', () => {
  const rows = ['2.10', null, '10.1', '2.9'];
  expect(sortedRows(rows, (row) => row)).toEqual(['2.9', '2.10', '10.1', null]);
  expect(sortedRows(rows, (row) => row, true)).toEqual(['10.1', '2.10', '2.9', null]);
});

it('filters on every typed word, whatever its case and accents', () => {
  const rows = [
    ['Brontë', 1847],
    ['Brontë', 1853],
    ['Λόγος', 1847],
  ];
  const filter = rowFilter([0, 1].map((column) => ({ title: '', value: (row) => row[column] })));
  expect(filter(rows, ' 1847 BRONTE')).toEqual([rows[0]]);
  expect(filter(rows, 'λογοσ')).toEqual([rows[2]]);
});
