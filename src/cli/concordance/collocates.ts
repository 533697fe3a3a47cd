import { Option, type Command } from 'commander';
import type { Table } from '../../base/csv';
import type { Provenance } from '../../context/call';
import type { Result } from '../../engine/engine';
import type { CollocateOptions } from '../../features/concordance/api';
import { inColumns, print, warn } from '../output';
import { folderCommand, openEngine, wholeNumber, type CommonOptions } from '../session';
import {
  pairOf,
  queryOf,
  withGroupOptions,
  withProvenance,
  withQueryOptions,
  type GroupOptions,
  type QueryOptions,
} from './options';

interface Options extends CommonOptions, QueryOptions, GroupOptions, Pick<CollocateOptions, 'span' | 'side' | 'top'> {
  stopWords: boolean;
  phrases?: number;
}

function collocateTable({ collocates, groups }: Result<'collocates'>) {
  const names = ['Strength', 'Together', 'Left', 'Right', 'Works', 'In all'];
  const cells = (row: NonNullable<(typeof collocates)[number]['against']>) => [
    row.logDice,
    row.together,
    row.left,
    row.right,
    row.works,
    row.count,
  ];
  return {
    columns: ['Word', ...(groups?.flatMap(({ label }) => names.map((name) => `${name} in ${label}`)) ?? names)],
    rows: collocates.map((row) => [row.spelling, ...cells(row), ...(row.against ? cells(row.against) : [])]),
  };
}

const clusterTable = ({ clusters }: Result<'clusters'>) => ({
  columns: ['Phrase', 'Occurrences', 'Works'],
  rows: clusters.map(({ pieces, occurrences, works }) => [pieces.filter(Boolean).join(' '), occurrences, works]),
});

export function addCollocatesCommand(program: Command): void {
  const command = folderCommand(program, 'collocates', 'list the words that keep company with a word or phrase');
  withGroupOptions(withQueryOptions(command), false)
    .option('--span <n>', 'how many words to each side count (default: 5)', wholeNumber(1))
    .addOption(new Option('--side <side>', 'which side counts').choices(['both', 'left', 'right']).default('both'))
    .option('--no-stop-words', 'leave out stop words')
    .option('--top <n>', 'how many rows (default: 100)', wholeNumber(1))
    .addOption(
      new Option('--phrases <n>', 'list the recurring phrases that add so many words, in place of collocates')
        .argParser(wholeNumber(1))
        .conflicts(['group', 'span']),
    )
    .action(async (folder: string, words: string[], options: Options) => {
      const { span, side, top, stopWords, phrases, group, against } = options;
      if (against && !group) command.error('error: --against needs --group');
      const ask = openEngine(folder, options);
      const query = { ...queryOf(words, options), top };
      const show = (json: { provenance: Provenance }, table: Table) =>
        print(options, { json, table: () => withProvenance(table, json.provenance), readable: () => inColumns(table) });
      if (phrases) {
        const report = await ask('clusters', { ...query, added: phrases });
        show(report, clusterTable(report));
        report.notes.forEach(warn);
        if (!report.clusters.length) warn(`No such phrase with “${report.words}” occurs twice.`);
        return;
      }
      const compare = group && pairOf(options);
      const report = await ask('collocates', { ...query, span, side, compare, withoutStopWords: !stopWords });
      show(report, collocateTable(report));
      report.notes.forEach(warn);
      if (report.collocates.length) return;
      warn(
        report.occurrences
          ? `No word stands so near “${report.words}” ${report.leastTogether} times or more.`
          : `“${report.words}” does not occur in these texts.`,
      );
    });
}
