import * as Plot from '@observablehq/plot';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Result } from '../../src/engine/protocol';
import type { Keyword, KeywordOptions } from '../../src/features/concordance/api';
import type { Content, Parts } from '../components/component';
import { checkbox, concordanceLink, dropdown, link } from '../components/controls';
import { figure } from '../components/figure';
import { notice } from '../components/layout';
import { table } from '../components/table';
import type { Column } from '../components/table-rows';
import { tabs } from '../components/tabs';
import { counted, decimal, listed, pValue, significant, whole } from '../shared/format';
import { ask, type Task } from '../shared/host';
import { groups } from './group-picker';
import { lines } from './lines';

export type Keywords = Result<'keywords'>;

export const KEYWORDS_METHOD = [
  'Words are ranked by how many times more frequent they are in one group than in the other (Hardie’s log ratio; a count of 0 is taken for a half).',
  'Each author gives one rate, so that no single book can make a keyword. A joint work goes with its first author, and in a group with one author each work gives a rate. The rates, or their square roots for common words, are compared by Student’s and by Welch’s t test; p is the largest of their two and that of the log-likelihood test across tokens. q allows for the number of words tested, by the false discovery rate, and a keyword has q below 0.02.',
  'A candidate has p below 0.01 but is no keyword: chance alone would give one in a hundred tested words such a p.',
  'Craig’s Zeta, as in stylo’s oppose, cuts the works into slices of 3,000 words. It is 1, plus the share of the group’s slices that hold the word, less that share in the other group. It is no test: one long book can raise it.',
];

const LENGTHS = [
  [1, 'Words'],
  [2, 'Phrases of 2 words'],
  [3, 'Phrases of 3 words'],
  [4, 'Phrases of 4 words'],
] as const;
const MOST_ROWS = 200;
const BARS_A_SIDE = 12;

const chosen: Pick<KeywordOptions, 'language' | 'by' | 'length' | 'withoutNames'> = { by: 'form', length: 1 };
let picked: { row: Keyword; side: number } | undefined;

export async function loadKeywords(task: Task): Promise<Keywords> {
  await groups.update(task);
  picked = undefined;
  return ask('keywords', { ...chosen, ...groups.pair, top: MOST_ROWS }, task);
}

export function keywordControls(report: Keywords | undefined, reload: () => void): Parts {
  const change = (changes: typeof chosen) => {
    Object.assign(chosen, changes);
    reload();
  };
  const languages = report?.languages.map((each) => [each.language, each.name] as const) ?? [];
  return [
    ...groups.controls(() => change({ language: undefined })),
    dropdown('Count', LENGTHS, chosen.length, (length) => change({ length })),
    languages.length > 1 && dropdown('Language', languages, report!.language, (language) => change({ language })),
    checkbox('Join a word’s forms', chosen.by === 'stem', (isOn) => change({ by: isOn ? 'stem' : 'form' })),
    checkbox('Leave out names', Boolean(chosen.withoutNames), (withoutNames) => change({ withoutNames })),
  ];
}

export function keywordSummary({ groups: [own, other], length, notes, candidateCount, expectedByChance }: Keywords) {
  const noun = length > 1 ? 'phrase' : 'word';
  const size = ({ label, works, authors }: typeof own) =>
    `${label} (${counted(works, 'work')}${authors ? `, ${counted(authors, 'author')}` : ''})`;
  const found = own.keywords + other.keywords;
  const finding =
    expectedByChance === null
      ? `${size(own)} against ${size(other)}. One work cannot show what a group does, so these ${noun}s are only candidates.`
      : found
        ? `${counted(found, noun)} ${found > 1 ? 'set' : 'sets'} ${size(own)} apart from ${size(other)}.`
        : `No ${noun} is shown to set ${size(own)} apart from ${size(other)}${candidateCount ? `, but ${whole(candidateCount)} may` : ''}.`;
  return [finding, ...notes].join(' ');
}

const sideOf = ({ logRatio }: Keyword) => (logRatio > 0 ? 0 : 1);
const timesOf = ({ logRatio }: Keyword) => 2 ** Math.abs(logRatio);

function pick(row: Keyword, side = sideOf(row)): void {
  picked = { row, side };
  requestAnimationFrame(() => document.querySelector(':not([hidden]) > .picked')?.scrollIntoView({ block: 'start' }));
}

function chart({ groups: sides }: Keywords, rows: Keyword[], title: string) {
  const [own, other] = [0, 1].map((side) => rows.filter((row) => sideOf(row) === side).slice(0, BARS_A_SIDE));
  const bars = [...own, ...other.toReversed()];
  const leaders = [own, other].flatMap((some, side) =>
    some.length ? `${sides[side].label}: ${listed(some.slice(0, 3).map(({ spelling }) => spelling))}` : [],
  );
  const label = (some: Keyword[], side: number) =>
    Plot.text(some, { y: 'word', x: 0, text: 'spelling', textAnchor: side ? 'start' : 'end', dx: side ? 6 : -6 });
  const reach = Math.max(1, ...bars.map(({ logRatio }) => Math.abs(logRatio)));
  return figure<Keyword>({
    title,
    finding: `Most marked in ${leaders.join('. In ')}.`,
    onPick: (row) => pick(row),
    plot: ({ theme }) => ({
      height: 50 + 17 * bars.length,
      marginTop: 6,
      marginLeft: 20,
      x: {
        label: 'Times as frequent',
        domain: [-reach, reach],
        grid: true,
        tickFormat: (ratio: number) => (Number.isInteger(ratio) ? `× ${whole(2 ** Math.abs(ratio))}` : ''),
      },
      y: { axis: null, domain: bars.map(({ word }) => word) },
      color: { legend: true, domain: sides.map((side) => side.label), range: [theme.warm, theme.cool] },
      marks: [
        Plot.barX(bars, { y: 'word', x: 'logRatio', fill: (row: Keyword) => sides[sideOf(row)].label }),
        [own, other].map(label),
        Plot.tip(
          bars,
          Plot.pointerY({
            y: 'word',
            x: 'logRatio',
            title: (row: Keyword) => `${row.spelling}\n${whole(row.count)} against ${whole(row.countAgainst)}`,
          }),
        ),
      ],
    }),
  });
}

function columns({ groups: sides, length }: Keywords, isZeta: boolean): Column<Keyword>[] {
  const ofSide = ({ label, words, works, authors }: (typeof sides)[number], side: number): Column<Keyword>[] => {
    const own = (row: Keyword) =>
      side ? { count: row.countAgainst, works: row.worksAgainst, authors: row.authorsAgainst } : row;
    return [
      {
        title: `Occurrences in ${label}`,
        value: (row) => own(row).count,
        show: (row) => (own(row).count ? link(whole(own(row).count), () => pick(row, side), 'Show these lines') : '0'),
      },
      { title: `Per 10,000 in ${label}`, value: (row) => (10_000 * own(row).count) / words, exportOnly: true },
      { title: `Works in ${label}`, value: (row) => own(row).works, exportOnly: true },
      { title: `Authors in ${label}`, value: (row) => own(row).authors, exportOnly: true },
      {
        title: 'Used by',
        show: (row) =>
          html`<span class="muted unbroken">${own(row).works} of ${works} works${authors > 1 ? `, ${own(row).authors} of ${authors} authors` : ''}</span>`,
      },
    ];
  };
  const exported = (title: string, value: Column<Keyword>['value']) => ({ title, value, exportOnly: true });
  return [
    { title: length > 1 ? 'Phrase' : 'Word', value: (row) => row.spelling },
    { title: 'More in', width: '14ch', value: (row) => sides[isZeta ? Number(row.zeta < 1) : sideOf(row)].label },
    { title: 'Times as frequent', value: timesOf, show: (row) => significant(timesOf(row)), exportOnly: isZeta },
    { title: 'Zeta', value: (row) => row.zeta, show: (row) => decimal(row.zeta), exportOnly: !isZeta },
    ...sides.flatMap(ofSide),
    exported('Log ratio', (row) => row.logRatio),
    exported('Log-likelihood', (row) => row.logLikelihood),
    exported('p', (row) => row.p),
    {
      title: 'q',
      hint: 'The share of false alarms to expect among the words that are as sure as this',
      value: (row) => row.q,
      show: (row) => pValue(row.q),
    },
  ];
}

function pickedLines({ language, by, groups: sides, provenance }: Keywords, rows: Keyword[]): Content {
  if (!picked || !rows.includes(picked.row)) return nothing;
  const { row, side } = picked;
  const query = { words: row.word, language, by, among: sides[side].group };
  return html`<section class="picked">
    <div class="caption">
      <h3>${concordanceLink(row.spelling, language, query)} in ${sides[side].label}</h3>
      <div class="tools" data-printed>
        ${link(`In ${sides[1 - side].label}`, () => pick(row, 1 - side))}${link('Close', () => (picked = undefined))}
      </div>
    </div>
    ${lines({ query, corpus: provenance.corpus, narrowing: { label: `in ${sides[side].label}` } })}
  </section>`;
}

export function keywordContent(report: Keywords): Content {
  const { keywords, candidates, zeta, candidateCount, expectedByChance, tested } = report;
  const list = (title: string, rows: Keyword[], empty: string, caution?: string) => ({
    title,
    content: () => [
      caution && rows.length ? notice(caution) : nothing,
      guard([rows], () =>
        rows.length && rows !== zeta ? chart(report, rows, `${title}: the largest differences`) : nothing,
      ),
      table({ title, rows, columns: columns(report, rows === zeta), onPick: (row) => pick(row), pageSize: 15, empty }),
      pickedLines(report, rows),
    ],
  });
  const chance =
    expectedByChance === null
      ? 'These differ between the texts at hand. With one work in a group, they cannot be tested across works or authors.'
      : `These may differ, but are not shown to. Of ${whole(tested)} tested, ${whole(candidateCount)} look like this, and chance alone could give up to ${whole(expectedByChance)}.`;
  const all = [
    list(
      'Keywords',
      keywords,
      'None differs by more than the authors within each group do. More authors would show more.',
    ),
    list('Candidates', candidates, 'Nothing else comes near to differing.', chance),
    list('Craig’s Zeta', zeta, 'No word is frequent enough to be compared.'),
  ];
  return tabs(keywords.length || !candidates.length ? all : [all[1], all[0], all[2]]);
}
