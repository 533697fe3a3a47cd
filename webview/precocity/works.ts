import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { when } from 'lit/directives/when.js';
import { checkbox } from '../components/controls';
import { dots } from '../components/dots';
import { figure } from '../components/figure';
import { screenOnly } from '../components/printed';
import { table } from '../components/table';
import type { Column } from '../components/table-rows';
import { decimal, shortened, whole, year, yearSpan } from '../shared/format';
import { profileOf } from './profile';
import type { Report, ScoredWork } from './report';
import { verdictColumns } from './verdict';

/** The chosen work is kept by its id, so that it stays chosen when the report is made again. */
const view: { id?: string; hasFigures: boolean } = { hasFigures: false };

type Listed = Pick<ScoredWork, 'title' | 'authors'> & { year: number | null };

const DESCRIPTION: Column<Listed>[] = [
  {
    title: 'Work',
    value: ({ title }) => title,
    show: ({ title }) => html`<span title=${title}>${shortened(title, 56)}</span>`,
  },
  {
    title: 'Author',
    value: ({ authors }) => authors.join('; '),
    show: ({ authors }) => (authors.length > 2 ? `${authors[0]} and others` : authors.join('; ')),
  },
  { title: 'Year', value: (work) => work.year, show: (work) => year(work.year) },
];

const rangeOf = ({ rankRange }: ScoredWork) =>
  rankRange && (rankRange[0] === rankRange[1] ? whole(rankRange[0]) : rankRange.map(whole).join(' to '));

function columnsOf({ representation, works }: Report): Column<ScoredWork>[] {
  const exportOnly = !view.hasFigures;
  const digits = representation === 'perplexity' ? 0 : 3;
  const measure = (title: string, key: 'precocity' | 'novelty' | 'transience', hint: string): Column<ScoredWork> => ({
    ...{ title, hint, exportOnly },
    value: (work) => work[key],
    show: (work) => decimal(work[key], key === 'precocity' ? 3 : digits),
  });
  const years = (title: string, side: 'past' | 'future'): Column<ScoredWork> => ({
    ...{ title, exportOnly, hint: 'The years that it was compared with' },
    value: (work) => yearSpan(work[side].from, work[side].to),
  });
  return [
    { title: 'Rank', value: ({ rank }) => rank, show: ({ rank }) => whole(rank) },
    {
      title: 'Could rank',
      hint: 'Where it would rank, nine times in ten, if the corpus held other authors of the same years',
      value: rangeOf,
      show: (work) => html`<span class="range muted">${rangeOf(work)}</span>`,
      exportOnly: !works[0].rankRange,
    },
    ...DESCRIPTION,
    ...verdictColumns<ScoredWork>('How it stands among works of similar date and length', view.hasFigures),
    {
      title: 'Telling phrases',
      hint: 'Those that look forward, or for a work behind its time those that look back. Choose a work for more.',
      value: ({ phrases }) => phrases?.map(({ phrase, change }) => `${phrase} (${change})`).join('; '),
      show: ({ phrases }) => {
        const first = phrases?.slice(0, 3).map(({ phrase }) => phrase);
        return first?.length
          ? html`<i>${first.join(', ')}</i>`
          : html`<span class="muted">${first ? 'none stands out' : 'choose it to see'}</span>`;
      },
    },
    measure('Precocity', 'precocity', 'The raw score: how much more it resembles later texts than earlier ones'),
    measure('Novelty', 'novelty', 'Its distance from the years before'),
    measure('Transience', 'transience', 'Its distance from the years after'),
    years('Earlier years', 'past'),
    years('Later years', 'future'),
    { title: 'Passages', value: ({ passages }) => passages, exportOnly: true },
    { title: 'Words', value: ({ words }) => words, exportOnly: true },
    { title: 'Ends dropped', value: ({ endsDropped }) => endsDropped, exportOnly: true },
    { title: 'Id', value: ({ id }) => id, exportOnly: true },
  ];
}

const pick = ({ id }: ScoredWork) => (view.id = id);

export function worksTab(report: Report) {
  const picked = report.works.find(({ id }) => id === view.id) ?? report.works[0];
  return [
    table({
      title: 'Works, the furthest ahead first',
      rows: report.works,
      pageSize: 10,
      onPick: pick,
      reveal: picked,
      columns: columnsOf(report),
    }),
    screenOnly(checkbox('Show the figures', view.hasFigures, (on) => (view.hasFigures = on))),
    profileOf(report, picked),
    when(view.hasFigures, () => guard([report], () => noveltyFigure(report))),
  ];
}

function noveltyFigure({ works, representation }: Report) {
  const ends = works.reduce(
    ([low, high], { novelty, transience }) => [Math.min(low, novelty, transience), Math.max(high, novelty, transience)],
    [Infinity, -Infinity],
  );
  const scale = { domain: ends, type: representation === 'perplexity' ? 'log' : 'linear' } as const;
  return figure<ScoredWork>({
    title: 'Novelty against transience',
    finding: 'Works below the line are further from the years before them than from the years after.',
    onPick: pick,
    data: () => ({
      columns: ['Id', 'Work', 'Year', 'Novelty', 'Transience', 'Standing'],
      rows: works.map((work) => [work.id, work.title, work.year, work.novelty, work.transience, work.standing]),
    }),
    plot: ({ theme }) => ({
      height: 340,
      x: { ...scale, label: 'Novelty: distance from the past' },
      y: { ...scale, label: 'Transience: distance from the future' },
      color: {
        domain: [-2, 0, 2],
        range: [theme.cool, theme.muted, theme.warm],
        type: 'linear',
        interpolate: 'lab',
        clamp: true,
      },
      marks: [
        Plot.line(
          ends.map((end) => [end, end]),
          { stroke: theme.faint },
        ),
        dots(works, {
          x: 'novelty',
          y: 'transience',
          fill: 'standing',
          r: works.length > 500 ? 1.8 : 3,
          fillOpacity: 0.75,
          tip: true,
          title: (work: ScoredWork) => `${shortened(work.title, 70)}\n${year(work.year)}, rank ${whole(work.rank)}`,
        }),
      ],
    }),
  });
}

export const unscoredTab = ({ unscored }: Report) =>
  table<Report['unscored'][number]>({
    title: 'Works without a score',
    rows: unscored,
    columns: [
      ...DESCRIPTION,
      { title: 'Why', value: ({ reason }) => reason },
      { title: 'Id', value: ({ id }) => id, exportOnly: true },
    ],
  });
