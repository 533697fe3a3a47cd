import { once } from 'node:events';
import { InvalidArgumentError, type Command } from 'commander';
import { csvRows, toCsv, type Table } from '../../base/csv';
import { yearOf } from '../../corpus/dates';
import {
  concordanceTable,
  pagesOf,
  SORT_KEYS,
  type SortKey,
  type ConcordanceLine,
  type ConcordanceReport,
  type Usage,
} from '../../features/concordance/api';
import { asJson, inColumns, print, warn, withoutControls } from '../output';
import { folderCommand, openEngine, wholeNumber, type CommonOptions } from '../session';
import { queryOf, withQueryOptions, type QueryOptions } from './options';

interface Options extends CommonOptions, QueryOptions {
  sort?: SortKey[];
  sample?: number;
  top?: number;
  skip?: number;
  spread?: boolean;
}

const USUAL_LINES = 100;
const CONTEXT_WIDTH = 38;
const MOST_SPELLINGS_SHOWN = 20;

/** Takes AntConc's 1L and R2 as well as left1 and right2. */
const sortKeys = (typed: string): SortKey[] =>
  typed.split(',').map((each) => {
    const name = each.trim().toLowerCase();
    const [, first, side, last] = /^(\d?)-?(l|r)(?:eft|ight)?-?(\d?)$/.exec(name) ?? [];
    const key = side ? `${side === 'l' ? 'left' : 'right'}${first || last || 1}` : name;
    if (!SORT_KEYS.includes(key as SortKey)) throw new InvalidArgumentError(`Give ${SORT_KEYS.join(', ')}.`);
    return key as SortKey;
  });

export function addLinesCommand(program: Command): void {
  withQueryOptions(folderCommand(program, 'concordance', 'list a word, phrase or pattern in context'))
    .option('--sort <key>', `${SORT_KEYS.join(', ')}, or several with commas (default: date)`, sortKeys)
    .option('--sample <n>', 'list so many lines, drawn at random by the seed', wholeNumber(1))
    .option('--top <n>', `how many lines (default: ${USUAL_LINES}, or all with --csv)`, wholeNumber(0))
    .option('--skip <n>', 'how many lines to pass over first', wholeNumber(0))
    .option('--spread', 'give the spread over time in place of the lines')
    .action(async (folder: string, words: string[], options: Options) => {
      const { sort, sample, skip, spread } = options;
      const top = spread ? 0 : (options.top ?? (options.csv ? undefined : (sample ?? USUAL_LINES)));
      const ask = openEngine(folder, options);
      const query = { ...queryOf(words, options), sort, sample, skip, top };
      const report = await ask('concordance', { ...query, top: 0 });
      const listed = Math.max(0, Math.min(top ?? Infinity, report.lineCount - (skip ?? 0)));
      const pages = pagesOf(query, listed, (page) => ask('concordanceLines', page));
      if (spread) {
        const readable = () => `${summary(report)}\n\n${inColumns(spreadTable(report))}`.trim();
        print(options, { json: report, table: () => spreadTable(report), readable });
      } else for await (const text of linesAsText(options, report, pages)) await write(text);
      report.notes.forEach(warn);
      if (!spread && listed < report.lineCount)
        warn(`These are ${listed} of ${report.lineCount} lines. See more with --top or --skip.`);
    });
}

const write = async (text: string) => process.stdout.write(text) || once(process.stdout, 'drain');

/** A page at a time, so that any number of lines fits in memory. */
async function* linesAsText(
  { json, csv }: Options,
  report: ConcordanceReport,
  pages: AsyncIterable<ConcordanceLine[]>,
) {
  const opening = `${asJson({ ...report, lines: undefined }).slice(0, -1)},"lines":[`;
  yield json ? opening : csv ? toCsv(concordanceTable([])) : withoutControls(`${summary(report)}\n`);
  let isFirst = true;
  for await (const lines of pages) {
    if (json) yield (isFirst ? '' : ',') + asJson(lines).slice(1, -1);
    else if (csv) yield csvRows(concordanceTable(lines).rows);
    else yield withoutControls(`${isFirst ? '\n' : ''}${inContext(lines)}\n`);
    isFirst = false;
  }
  if (json) yield ']}\n';
}

function summary({ words, by, whole, spellings, notCounted }: ConcordanceReport): string {
  const list = (title: string, all: { spelling: string; occurrences: number }[]) => {
    const shown = all.slice(0, MOST_SPELLINGS_SHOWN).map(({ spelling, occurrences }) => `${spelling} (${occurrences})`);
    const more = all.length > shown.length ? ` and ${all.length - shown.length} rarer` : '';
    return all.length ? `\n${title}: ${shown.join(', ')}${more}` : '';
  };
  return (
    `“${words}”, ${by === 'exact' ? 'as written' : `by ${by}`}: ${whole.occurrences} in ${whole.words} words (${Number(whole.perTenThousand.toPrecision(3))} per 10,000), ` +
    `in ${whole.worksUsing} of ${whole.works} works and ${whole.authorsUsing} of ${whole.authors} authors` +
    list(
      'Counted',
      spellings.filter(({ counted }) => counted),
    ) +
    list('Not counted', [...spellings.filter(({ counted }) => !counted), ...notCounted])
  );
}

const inContext = (lines: ConcordanceLine[]) =>
  lines
    .map(({ date, left, keyword, right, count, citation }) =>
      [
        String(yearOf({ date }) ?? 'undated').padStart(7),
        left.slice(-CONTEXT_WIDTH).padStart(CONTEXT_WIDTH) +
          `[${keyword}]${count > 1 ? ` × ${count}` : right}`
            .slice(0, keyword.length + CONTEXT_WIDTH)
            .padEnd(CONTEXT_WIDTH + 12),
        citation,
      ].join('  '),
    )
    .join('\n');

function spreadTable({ periods, undated }: ConcordanceReport): Table {
  const cells = (usage: Usage) => [
    usage.occurrences,
    usage.words,
    usage.perTenThousand,
    usage.worksUsing,
    usage.works,
    usage.authorsUsing,
    usage.authors,
  ];
  return {
    columns: ['From', 'To', 'Occurrences', 'Words', 'Per 10,000', 'Works using', 'Works', 'Authors using', 'Authors'],
    rows: [
      ...periods.map((period) => [period.from, period.to, ...cells(period)]),
      ...(undated ? [['undated', null, ...cells(undated)]] : []),
    ],
  };
}
