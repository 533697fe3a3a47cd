import { Option, type Command } from 'commander';
import { counted } from '../../base/wording';
import type { Result } from '../../engine/engine';
import type { Keyword, KeywordOptions } from '../../features/concordance/api';
import { profileOf } from '../../language/languages';
import { inColumns, print, warn } from '../output';
import { folderCommand, knownLanguage, openEngine, wholeNumber, type CommonOptions } from '../session';
import { pairOf, withGroupOptions, withProvenance, type GroupOptions } from './options';

interface Options extends CommonOptions, GroupOptions, Pick<KeywordOptions, 'by' | 'language' | 'top' | 'length'> {
  names: boolean;
  zeta?: boolean;
}

type Report = Result<'keywords'>;

const COLUMNS: [string, keyof Keyword][] = [
  ['Word', 'spelling'],
  ['Log ratio', 'logRatio'],
  ['Occurrences', 'count'],
  ['Against', 'countAgainst'],
  ['Works', 'works'],
  ['Works against', 'worksAgainst'],
  ['Authors', 'authors'],
  ['Authors against', 'authorsAgainst'],
  ['Zeta', 'zeta'],
  ['p', 'p'],
  ['q', 'q'],
];

const tableOf = (rows: Keyword[]) => ({
  columns: COLUMNS.map(([title]) => title),
  rows: rows.map((row) => COLUMNS.map(([, key]) => row[key])),
});

function readable(
  { language, groups, keywords, candidates, zeta, candidateCount, expectedByChance }: Report,
  options: Options,
) {
  const [own, other] = groups.map(
    ({ label, works, authors }) => `${label} (${counted(works, 'work')}, ${counted(authors, 'author')})`,
  );
  const heading = `${own} against ${other}, in ${profileOf(language).name}`;
  if (options.zeta) return `${heading}, by Craig’s Zeta\n\n${inColumns(tableOf(zeta))}`;
  const caution =
    expectedByChance === null
      ? 'with one work in a group, they cannot be tested across works or authors'
      : `${candidateCount} may differ, but chance alone could give up to ${expectedByChance}`;
  return [
    `${heading}: ${counted(groups[0].keywords + groups[1].keywords, 'keyword')}`,
    keywords.length && inColumns(tableOf(keywords)),
    candidates.length && `Candidates: ${caution}\n\n${inColumns(tableOf(candidates))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function asOneTable({ keywords, candidates }: Report) {
  const { columns, rows } = tableOf([...keywords, ...candidates]);
  const verdict = (row: number) => (row < keywords.length ? 'keyword' : 'candidate');
  return { columns: [...columns, 'Verdict'], rows: rows.map((cells, row) => [...cells, verdict(row)]) };
}

export function addKeywordsCommand(program: Command): void {
  withGroupOptions(folderCommand(program, 'keywords', 'find the words that set a group of works apart'), true)
    .addOption(new Option('--by <unit>', 'count forms, or lemmas').choices(['form', 'stem']).default('form'))
    .option('--length <n>', 'count phrases of so many words (default: 1)', wholeNumber(1))
    .option('--no-names', 'leave out proper names')
    .option('--zeta', 'list by Craig’s Zeta')
    .option('--top <n>', 'how many for each group (default: 100)', wholeNumber(1))
    .option('--language <name>', 'default: the one of which both groups have most', knownLanguage)
    .action(async (folder: string, options: Options) => {
      const { by, length, top, language, names, zeta } = options;
      const ask = openEngine(folder, options);
      const report = await ask('keywords', { ...pairOf(options), by, length, top, language, withoutNames: !names });
      const table = () => withProvenance(zeta ? tableOf(report.zeta) : asOneTable(report), report.provenance);
      print(options, { json: report, table, readable: () => readable(report, options) });
      report.notes.forEach(warn);
    });
}
