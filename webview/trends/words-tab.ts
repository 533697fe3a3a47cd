import { html, nothing } from 'lit';
import type { Result } from '../../src/engine/protocol';
import { concordanceLink, controlRow, dropdown, textField } from '../components/controls';
import { fetched } from '../components/fetched';
import { notice } from '../components/layout';
import { table } from '../components/table';
import { MATCHES } from '../concordance/matches';
import { listed, whole } from '../shared/format';
import { act, ask } from '../shared/host';
import { courseChart } from './chart';
import { finding, trendColumns, type Unit } from './verdicts';
import { view, type Report } from './view';

type Words = Result<'wordTrends'>;
type Entry = Words['entries'][number];

const FREQUENCY: Unit = { scale: 10_000, axis: 'In 10,000 words', points: 'in 10,000 words', sign: ' in 10,000 words' };

function spellingsOf({ spellings, spellingCount }: Entry): string {
  const rarer = spellingCount > spellings.length ? ` and ${whole(spellingCount - spellings.length)} rarer` : '';
  return spellings.map(({ spelling, occurrences }) => `${spelling} (${whole(occurrences)})`).join(', ') + rarer;
}

function courses(report: Words) {
  const { entries, absent, periods, language, by, editions } = report;
  const missing = absent.length
    ? notice(`In none of the dated texts: ${listed(absent.map((each) => `“${each}”`))}.`)
    : nothing;
  if (!entries.length) return missing;
  const within = (from: number, to: number) => ({ language, by, among: { years: { from, to, editions } } });
  const always = within(periods[0].first, periods[periods.length - 1].last);
  return [
    missing,
    courseChart({
      title: listed(entries.map((entry) => entry.words)),
      finding: finding(entries[0].words, entries[0], FREQUENCY),
      lines: entries.map((entry) => ({ label: entry.words, trend: entry })),
      timeline: report,
      unit: FREQUENCY,
      onPick: (line, { first, last }) => act('concordance', { words: entries[line].words, ...within(first, last) }),
    }),
    table<Entry>({
      title: 'Words',
      rows: entries,
      columns: [
        { title: 'Words', value: ({ words }) => words, show: ({ words }) => concordanceLink(words, language, always) },
        { title: 'Occurrences', value: ({ occurrences }) => occurrences },
        ...trendColumns(report, FREQUENCY),
        {
          title: 'Counted',
          value: spellingsOf,
          show: (entry) => html`<span class="muted">${spellingsOf(entry)}</span>`,
        },
      ],
    }),
  ];
}

export function wordsTab(report: Report) {
  const { words, by, period } = view;
  return [
    controlRow(
      textField('Words or phrases', words, (typed) => (view.words = typed), {
        size: 48,
        placeholder: 'liberty, civil rights, railroad*|railway*',
      }),
      dropdown('Match', MATCHES, by, (chosen) => (view.by = chosen)),
    ),
    words.trim()
      ? fetched(
          [report, words, by],
          (task) => ask('wordTrends', { words, by, language: report.language, period }, task),
          courses,
        )
      : notice(
          'Type some words or phrases, parted by commas, to follow them through time. Any query of the concordance will do.',
        ),
  ];
}
