import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Cell, Table } from '../base/csv';
import { counted } from '../base/wording';
import type { Result } from '../engine/engine';
import type { MatchBy } from '../features/concordance/api';
import type { Trend } from '../features/trends/api';
import { inColumns, print, warn } from './output';
import { folderCommand, knownLanguage, openEngine, wholeNumber, type Ask, type CommonOptions } from './session';
import { topicSettings, warnIfStale, withTopicOptions, type TopicCommandOptions } from './topic-options';
import { addTopicsCommand } from './topics';

interface Options extends CommonOptions, TopicCommandOptions {
  language?: string;
  period?: number;
  citations?: string;
  work?: string;
  words?: string;
  by?: MatchBy;
  statistics?: boolean;
}

type Lags = Result<'leadAndLag'>;

const TREND_FIELDS = [
  'verdict',
  'began',
  'peaked',
  'tau',
  'p',
  'q',
  'slope',
  'slopeLow',
  'slopeHigh',
  'steady',
] as const;
const LAG_COLUMNS = ['lag', 'r', 'detrendedLag', 'detrendedR', 'detrendedP', 'detrendedQ', 'relation'];
const trendCells = (trend: Trend): Cell[] => TREND_FIELDS.map((field) => trend[field]);
const lagCells = ({ plain, detrended, q, relation }: Lags['topics'][number]): Cell[] => [
  plain?.lag,
  plain?.r,
  detrended?.lag,
  detrended?.r,
  detrended?.p,
  q,
  relation,
];

const VERDICT_COLUMNS = ['Verdict', 'Rise began', 'Peak'];
const verdictCells = ({ verdictText, began, peaked }: Trend): Cell[] => [verdictText, began, peaked];
const testColumns = ({ statistics }: Options) => (statistics ? ['τ', 'p', 'q', 'p with drift'] : []);
const testCells = ({ tau, p, q, pDrift }: Trend, { statistics }: Options) => (statistics ? [tau, p, q, pDrift] : []);

function readable(
  { topics, order, works, periods, periodYears }: Result<'trends'>,
  lags: Lags | undefined,
  options: Options,
) {
  const { statistics } = options;
  const ordered = order.map((id) => topics[id]);
  const rows = ordered.map((topic) => [
    topic.id,
    topic.label,
    ...verdictCells(topic),
    topic.owner?.name,
    ...testCells(topic, options),
  ]);
  const emerging = ordered.filter((topic) => topic.emerging);
  const first = emerging.length ? `${emerging.length > 1 ? ', above all' : ':'} “${emerging[0].label}”` : '';
  const parts = [
    `${emerging.length || 'None'} of ${topics.length} topics ${emerging.length > 1 ? 'have' : 'has'} emerged in ${counted(works, 'work')} over ${periods.length} ${periodYears > 1 ? `periods of ${periodYears} years` : 'years'}${first}.`,
    inColumns({ columns: ['Number', 'Topic', ...VERDICT_COLUMNS, 'Mostly', ...testColumns(options)], rows }),
  ];
  if (lags && !lags.problem) {
    const shareOf = (id: number) => lags.closest.find(({ topic }) => topic === id)?.share;
    const lagRows = lags.topics
      .toSorted((a, b) => (shareOf(b.id) ?? 0) - (shareOf(a.id) ?? 0) || (a.detrended?.p ?? 1) - (b.detrended?.p ?? 1))
      .map((lag) => [
        lag.id,
        topics[lag.id].label,
        shareOf(lag.id),
        lag.relation ?? 'not shown',
        lag.relation && Math.abs(lag.detrended!.lag),
        ...(statistics ? lagCells(lag).slice(0, -1) : []),
      ]);
    const columns = [
      'Number',
      'Topic',
      'Of the work',
      'Lead or lag',
      'Years',
      ...(statistics ? ['Best lag', 'r', 'Best lag without trends', 'r without trends', 'p', 'q'] : []),
    ];
    parts.push(`Against ${lags.work.title ?? lags.work.id}`, inColumns({ columns, rows: lagRows }));
  }
  return parts.join('\n\n');
}

async function printWords(ask: Ask, options: Options, words: string): Promise<void> {
  const report = await ask('wordTrends', { words, by: options.by, language: options.language, period: options.period });
  for (const absent of report.absent) warn(`“${absent}” is in none of the dated texts.`);
  const { entries } = report;
  const table = (): Table => ({
    columns: ['words', 'occurrences', ...TREND_FIELDS, 'verdictText'],
    rows: entries.map((entry) => [entry.words, entry.occurrences, ...trendCells(entry), entry.verdictText]),
  });
  const readable = () =>
    inColumns({
      columns: ['Words', 'Occurrences', ...VERDICT_COLUMNS, ...testColumns(options)],
      rows: entries.map((entry) => [
        entry.words,
        entry.occurrences,
        ...verdictCells(entry),
        ...testCells(entry, options),
      ]),
    });
  print(options, { json: report, table, readable });
}

async function printTopics(ask: Ask, options: Options): Promise<void> {
  const { language, iterations, period, citations, work } = options;
  const lags =
    citations === undefined
      ? undefined
      : await ask('leadAndLag', { language, iterations, citations: resolve(citations), work });
  const report = await ask('trends', { language, iterations, period });
  warnIfStale(report.stale);
  if (report.undated) warn(`Left out: ${report.undated} without a date.`);
  if (report.editionsLeftOut) warn(`Left out: ${report.editionsLeftOut} dated only by an edition.`);
  if (report.unread) warn(`Left out: ${report.unread} with no word that belongs to a topic.`);
  if (report.datedByEdition)
    warn(`${report.datedByEdition} are dated by their edition, which may be later than the work.`);
  for (const { name, works } of report.leftOut) warn(`Left out: ${works} in ${name}. Use --language for them.`);
  for (const sentence of [lags?.problem, lags?.caveat]) if (sentence) warn(sentence);
  const table = (): Table => ({
    columns: ['id', 'name', 'words', 'emerging', ...TREND_FIELDS, ...(lags ? LAG_COLUMNS : []), 'verdictText'],
    rows: report.topics.map((topic) => [
      topic.id,
      topic.name,
      topic.words.join(' '),
      topic.emerging,
      ...trendCells(topic),
      ...(lags ? lagCells(lags.topics[topic.id]) : []),
      topic.verdictText,
    ]),
  });
  print(options, {
    json: { ...report, citations: lags ?? null },
    table,
    readable: () => readable(report, lags, options),
  });
}

export function addTrendsCommands(program: Command): void {
  addTopicsCommand(program);
  withTopicOptions(folderCommand(program, 'trends', 'find which topics emerge, and when'))
    .option('--language <name>', 'the language to work in (default: the one with most words)', knownLanguage)
    .option('--period <years>', 'years to a period (default: 1, or more where texts are sparse)', wholeNumber(1))
    .option('--citations <file>', 'a table of yearly numbers, or of who cites whom, to find leads and lags against')
    .option('--work <id>', 'the cited work, or the column, to take from that table')
    .addOption(
      new Option('--words <words>', 'follow these words or phrases, parted by commas, in place of topics').conflicts(
        'citations',
      ),
    )
    .addOption(
      new Option('--by <match>', 'how --words are matched, as in the concordance').choices(['form', 'stem', 'exact']),
    )
    .option('--statistics', 'show the tests beside each verdict')
    .action((folder: string, options: Options, command: Command) => {
      if (options.work !== undefined && options.citations === undefined)
        command.error('error: --work needs --citations');
      const ask = openEngine(folder, options, topicSettings(options));
      return options.words === undefined ? printTopics(ask, options) : printWords(ask, options, options.words);
    });
}
