import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import type { Period, Usage } from '../../src/features/concordance/api';
import type { Content } from '../components/component';
import { figure } from '../components/figure';
import { table } from '../components/table';
import { counted, percent, significant, whole, year, yearAxis, yearSpan } from '../shared/format';
import { showLines, type Concordance } from './state';

const labelOf = ({ from, to }: Period) => yearSpan(from, to);

function findingOf({ works, undated, whole: all }: Concordance): string {
  const [{ authors, title, year: earliest }] = works;
  const first = `First among the dated works in ${[...authors.slice(0, 1), title].join(', ')} (${year(earliest)}).`;
  return undated
    ? `${first} Not in the chart: ${counted(undated.works, 'undated work')}, with ${percent(undated.words / all.words)} of the words and ${counted(undated.occurrences, 'occurrence')}.`
    : first;
}

export function spreadFigure(report: Concordance): Content {
  const { periods } = report;
  if (periods.length < 2 || report.works[0].year === null) {
    const why =
      periods.length < 2 ? 'A spread over time needs works of different dates' : 'It is found only in undated works';
    const sentence = `${why}. Give their years in the Corpus view or in metadata.csv.`;
    return html`<p class="muted">${sentence}</p>`;
  }
  const across = { x1: 'from', x2: ({ to }: Period) => to + 1, insetLeft: 1, insetRight: 1 };
  const describe = (period: Period & Usage) =>
    `${labelOf(period)}\n${counted(period.occurrences, 'occurrence')} in ${counted(period.words, 'word')}\n${whole(period.worksUsing)} of ${counted(period.works, 'work')}`;
  const highest = Math.max(...periods.map((period) => period.perTenThousand));
  return figure<Period>({
    title: 'Over time',
    finding: findingOf(report),
    plot: ({ theme }) => ({
      height: 130,
      marginBottom: 24,
      x: { ...yearAxis, ticks: 6 },
      y: {
        label: 'per 10,000 words (labels: occurrences)',
        domain: [0, 1.15 * highest || 1],
        ticks: 3,
        grid: true,
        tickFormat: significant,
      },
      marks: [
        Plot.rectY(periods, { ...across, y: 'perTenThousand', fill: theme.series[0] }),
        Plot.ruleY(periods, { ...across, y: 0, stroke: theme.muted }),
        Plot.text(periods, {
          x: ({ from, to }: Period) => (from + to + 1) / 2,
          y: 'perTenThousand',
          text: ({ occurrences }: Usage) => (occurrences < 1000 ? occurrences : compact.format(occurrences)),
          dy: -7,
          fontSize: 10,
          fill: theme.muted,
        }),
        Plot.tip(periods, Plot.pointerX({ x1: across.x1, x2: across.x2, y: 'perTenThousand', title: describe })),
      ],
    }),
    onPick: ({ from, to }) => showLines({ within: { years: { from, to } }, label: `in ${labelOf({ from, to })}` }),
  });
}

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export function periodsTable({ periods, undated }: Concordance): Content {
  const rows = [
    ...periods.map((period) => ({
      ...period,
      label: labelOf(period),
      within: { years: { from: period.from, to: period.to } },
    })),
    ...(undated ? [{ ...undated, from: null, label: 'undated works', within: { undated: true } }] : []),
  ];
  return table<(typeof rows)[number]>({
    title: 'Use in each period',
    rows,
    pageSize: 30,
    onPick: ({ within, label }) => showLines({ within, label: `in ${label}` }),
    columns: [
      { title: 'Period', show: (row) => row.label },
      { title: 'Years', value: (row) => row.label, exportOnly: true },
      { title: 'Occurrences', value: (row) => row.occurrences },
      { title: 'Words', value: (row) => row.words },
      { title: 'Per 10,000', value: (row) => row.perTenThousand },
      {
        title: 'Works using it',
        value: (row) => row.worksUsing,
        show: (row) => `${whole(row.worksUsing)} of ${whole(row.works)}`,
      },
      { title: 'Works', value: (row) => row.works, exportOnly: true },
      {
        title: 'Authors using it',
        value: (row) => row.authorsUsing,
        show: (row) => `${whole(row.authorsUsing)} of ${whole(row.authors)}`,
      },
      { title: 'Authors', value: (row) => row.authors, exportOnly: true },
    ],
  });
}

export const worksTable = ({ works }: Concordance): Content =>
  table({
    title: 'Works that use it',
    rows: works,
    onPick: ({ id, title }) => showLines({ within: { works: [id] }, label: `in ${title}` }),
    columns: [
      { title: 'Year', value: (work) => work.year, show: (work) => year(work.year) },
      { title: 'Author', value: (work) => work.authors.join('; ') || null },
      { title: 'Work', value: (work) => work.title },
      { title: 'Occurrences', value: (work) => work.occurrences },
      { title: 'Per 10,000', value: (work) => work.perTenThousand },
    ],
  });
