import * as Plot from '@observablehq/plot';
import { h } from '../shared/dom';
import { dots } from '../shared/dots';
import { figure } from '../shared/figure';
import { decimal, shortened, whole, year } from '../shared/format';
import { sideBySide } from '../shared/page';
import { Region } from '../shared/region';
import { DataTable, table } from '../shared/table';
import { profileOf } from './profile';
import type { Report, ScoredWork } from './report';

const STANDING_HINT = 'How far it stands above works of similar date and length, in standard deviations';

export const standingBadge = (standing: number) =>
  h(
    'span',
    { class: Math.abs(standing) < 1 ? '' : `badge ${standing > 0 ? 'warm' : 'cool'}` },
    `${standing >= 0.005 ? '+' : ''}${decimal(standing)}`,
  );

type Listed = Pick<ScoredWork, 'title' | 'authors'> & { year: number | null };

const DESCRIPTION = [
  {
    title: 'Work',
    value: ({ title }: Listed) => title,
    show: ({ title }: Listed) => h('span', { title }, shortened(title, 64)),
  },
  {
    title: 'Author',
    value: ({ authors }: Listed) => authors.join('; '),
    show: ({ authors }: Listed) => (authors.length > 2 ? `${authors[0]} and others` : authors.join('; ')),
  },
  { title: 'Year', value: (work: Listed) => work.year, show: (work: Listed) => year(work.year) },
];

export function worksTab(report: Report) {
  const profile = new Region();
  let picked: ScoredWork;
  const pick = (work: ScoredWork) => {
    picked = work;
    profile.load((task) => profileOf(report, work, task));
  };
  pick(report.works[0]);
  const digits = report.representation === 'perplexity' ? 0 : 3;
  const ranking = new DataTable<ScoredWork>({
    title: 'Works, the furthest ahead first',
    rows: report.works,
    pageSize: 10,
    onPick: pick,
    isPicked: (work) => work === picked,
    columns: [
      { title: 'Rank', value: ({ rank }) => rank, show: ({ rank }) => whole(rank) },
      ...DESCRIPTION,
      {
        title: 'Standing',
        hint: STANDING_HINT,
        value: ({ standing }) => standing,
        show: ({ standing }) => standingBadge(standing),
      },
      {
        title: 'Precocity',
        hint: 'The raw score: how much more it resembles later texts than earlier ones',
        value: ({ precocity }) => precocity,
        show: ({ precocity }) => decimal(precocity, 3),
      },
      {
        title: 'Novelty',
        hint: 'Its distance from the years before',
        value: ({ novelty }) => novelty,
        show: ({ novelty }) => decimal(novelty, digits),
      },
      {
        title: 'Transience',
        hint: 'Its distance from the years after',
        value: ({ transience }) => transience,
        show: ({ transience }) => decimal(transience, digits),
      },
      { title: 'Passages', value: ({ passages }) => passages, exportOnly: true },
      { title: 'Words', value: ({ words }) => words, exportOnly: true },
      { title: 'Ends dropped', value: ({ endsDropped }) => endsDropped, exportOnly: true },
      { title: 'Id', value: ({ id }) => id, exportOnly: true },
    ],
  });
  const onPick = (work: ScoredWork) => {
    pick(work);
    ranking.reveal(work);
  };
  return [ranking.element, sideBySide(profile.element, noveltyFigure(report, onPick))];
}

function noveltyFigure({ works, representation }: Report, onPick: (work: ScoredWork) => void) {
  const ends = works.reduce(
    ([low, high], { novelty, transience }) => [Math.min(low, novelty, transience), Math.max(high, novelty, transience)],
    [Infinity, -Infinity],
  );
  const scale = { domain: ends, type: representation === 'perplexity' ? 'log' : 'linear' } as const;
  return figure<ScoredWork>({
    title: 'Novelty against transience',
    finding: 'Works below the line are further from the years before them than from the years after.',
    onPick,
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
  table({
    title: 'Works without a score',
    rows: unscored,
    columns: [
      ...DESCRIPTION,
      { title: 'Why', value: ({ reason }) => reason },
      { title: 'Id', value: ({ id }) => id, exportOnly: true },
    ],
  });
