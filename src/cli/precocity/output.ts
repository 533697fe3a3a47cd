import type { Table } from '../../base/csv';
import type { Result } from '../../engine/protocol';
import { inColumns, type Output } from '../output';

const tableOf = <Row>(rows: Row[], columns: (keyof Row & string)[]): Table => ({
  columns,
  rows: rows.map((row) =>
    columns.map((column) =>
      Array.isArray(row[column]) ? row[column].join('; ') : (row[column] as string | number | null),
    ),
  ),
});

export function reportOutput({ works, unscored, ...rest }: Result<'precocityReport'>): Output {
  const blank = { novelty: null, transience: null, precocity: null, rank: null, standing: null, passages: null };
  const documents = [
    ...works.map((work) => ({ ...work, reason: null })),
    ...unscored.map((work) => ({ ...work, ...blank })),
  ];
  const { regression, window, representation } = rest;
  return {
    json: { documents, ...rest },
    table: () =>
      tableOf(documents, [
        'rank',
        'id',
        'title',
        'authors',
        'year',
        'words',
        'passages',
        'novelty',
        'transience',
        'precocity',
        'standing',
        'reason',
      ]),
    readable: () =>
      [
        inColumns(tableOf(works, ['rank', 'standing', 'precocity', 'novelty', 'transience', 'year', 'id'])),
        `${works.length} of ${documents.length} works scored by ${representation}, against ${window} years on either side.`,
        unscored.length && `For the others, --csv says why not. ${unscored[0].id}: ${unscored[0].reason}`,
        regression &&
          `Regression of ${regression.label}: R² ${regression.r2.toFixed(3)}, of which the date alone gives ${regression.r2DateOnly.toFixed(3)} (n = ${regression.n}).`,
      ]
        .filter(Boolean)
        .join('\n\n'),
  };
}

export const profileOutput = (profile: Result<'precocityProfile'>): Output => ({
  json: profile,
  table: () =>
    tableOf(
      profile.passages.map(({ place: { file, line }, ...passage }) => ({ file, line, ...passage })),
      ['file', 'line', 'novelty', 'transience', 'precocity', 'percentile', 'counts', 'opening'],
    ),
});

export const sentencesOutput = (result: Result<'precocitySentences'>): Output => ({
  json: result,
  table: () => tableOf(result.sentences, ['file', 'line', 'precocity', 'text']),
});

export function comparisonOutput(comparison: Result<'compareRepresentations'>): Output {
  const rows = comparison.table.flatMap(({ cells, ...outcome }) => cells.map((cell) => ({ ...outcome, ...cell })));
  const table = () => tableOf(rows, ['outcome', 'representation', 'workScore', 'n', 'r2', 'r2DateOnly']);
  return {
    json: comparison,
    table,
    readable: () => [tableOf(comparison.agreement, ['a', 'b', 'spearman']), table()].map(inColumns).join('\n\n'),
  };
}
