import type { Table } from '../../base/csv';
import { counted } from '../../base/wording';
import { yearLabel } from '../../corpus/dates';
import type { Result } from '../../engine/protocol';
import { COMPARED_BY, type Reason } from '../../features/precocity/api';
import { inColumns, type Output } from '../output';

const tableOf = <Row>(rows: Row[], columns: (keyof Row & string)[]): Table => ({
  columns,
  rows: rows.map((row) =>
    columns.map((column) =>
      Array.isArray(row[column]) ? row[column].join('; ') : (row[column] as string | number | null),
    ),
  ),
});

const phrasesOf = (phrases: Reason[] | null) =>
  phrases?.length === 0 ? ['none stands out'] : (phrases ?? []).map((each) => `${each.phrase} (${each.change})`);
const span = ({ from, to }: { from: number; to: number }) => `${yearLabel(from)} to ${yearLabel(to)}`;

export function reportOutput({ works, unscored, ...rest }: Result<'precocityReport'>): Output {
  const blank = {
    ...{ novelty: null, transience: null, precocity: null, rank: null, rankRange: null, standing: null },
    ...{ passages: null, past: null, future: null, phrases: null },
  };
  const documents = [
    ...works.map((work) => ({ ...work, reason: null })),
    ...unscored.map((work) => ({ ...work, ...blank })),
  ];
  const rows = documents.map(({ rankRange, past, future, phrases, ...work }) => ({
    ...work,
    'could rank': rankRange && `${rankRange[0]} to ${rankRange[1]}`,
    'earlier years': past && span(past),
    'later years': future && span(future),
    phrases: phrasesOf(phrases),
  }));
  const { regression, window, representation } = rest;
  const [first] = works;
  return {
    json: { documents, ...rest },
    table: () =>
      tableOf(rows, [
        ...(['rank', 'id', 'title', 'authors', 'year', 'words', 'passages'] as const),
        ...(['novelty', 'transience', 'precocity', 'standing', 'reason'] as const),
        ...(['could rank', 'earlier years', 'later years', 'phrases'] as const),
      ]),
    readable: () =>
      [
        `${first.title} (${yearLabel(first.year)}) is furthest ahead of its time, of ${counted(works.length, 'work')} compared by ${COMPARED_BY[representation]} with up to ${counted(window, 'year')} on either side.`,
        inColumns(
          tableOf(
            rows.slice(0, works.length).map((row) => ({ ...row, phrases: row.phrases.slice(0, 3) })),
            ['rank', 'could rank', 'standing', 'year', 'id', 'phrases'],
          ),
        ),
        unscored.length &&
          `Not scored: ${counted(unscored.length, 'work')}; --csv says why. ${unscored[0].id}: ${unscored[0].reason}`,
        regression &&
          `Regression of ${regression.label}: R² ${regression.r2.toFixed(3)}, of which the date alone gives ${regression.r2DateOnly.toFixed(3)} (n = ${regression.n}).`,
      ]
        .filter(Boolean)
        .join('\n\n'),
  };
}

export function profileOutput(profile: Result<'precocityProfile'>): Output {
  const rows = profile.passages.map(({ place: { file, line }, phrases, ...passage }) => ({
    ...{ file, line, ...passage },
    phrases: phrasesOf(phrases),
  }));
  const listed = (label: string, phrases: Reason[]) => `${label}: ${phrasesOf(phrases).join(', ')}.`;
  return {
    json: profile,
    table: () =>
      tableOf(rows, [
        'file',
        'line',
        'novelty',
        'transience',
        'precocity',
        'percentile',
        'counts',
        'opening',
        'phrases',
      ]),
    readable: () =>
      [
        listed('Phrases that look forward', profile.ahead),
        listed('Phrases that look back', profile.behind),
        inColumns(tableOf(rows, ['file', 'line', 'percentile', 'opening', 'phrases'])),
      ].join('\n\n'),
  };
}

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
