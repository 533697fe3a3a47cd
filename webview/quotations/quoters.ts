import * as Plot from '@observablehq/plot';
import type { QuotingWork } from '../../src/features/quotations/api';
import { dots } from '../components/dots';
import { figure } from '../components/figure';
import { notice, sideBySide } from '../components/layout';
import { table } from '../components/table';
import { counted, shortened, significant, whole, year, yearAxis } from '../shared/format';
import { read } from './state';

interface Author {
  name: string;
  works: number;
  words: number;
  quotations: number;
}

const PER = 'per 100,000 words';
const MOST_BARS = 25;
/** In a shorter text, one quotation makes a rate that dwarfs the rest. */
const LEAST_SHARE_OF_MEDIAN = 0.2;

const rateOf = ({ quotations, words }: { quotations: number; words: number }) => (1e5 * quotations) / words;
const dateOf = ({ year: date }: QuotingWork) => (date ? `${date.isApproximate ? 'about ' : ''}${year(date.year)}` : '');
export const readWork = ({ id, title }: QuotingWork) => read({ kind: 'work', id }, `In ${title}, in reading order`);
const readAuthor = ({ name }: Author) => read({ kind: 'author', name }, `By ${name}`);

function authorsOf(works: QuotingWork[]): Author[] {
  const authors = new Map<string, Author>();
  for (const { author: name, words, quotations } of works) {
    const known = authors.get(name) ?? { name, works: 0, words: 0, quotations: 0 };
    authors.set(name, {
      name,
      works: known.works + 1,
      words: known.words + words,
      quotations: known.quotations + quotations,
    });
  }
  return [...authors.values()].sort((a, b) => rateOf(b) - rateOf(a));
}

function longEnough<Row extends { words: number }>(rows: Row[]): { kept: Row[]; note: string } {
  const median = rows.map(({ words }) => words).sort((a, b) => a - b)[rows.length >> 1];
  const least = Number((LEAST_SHARE_OF_MEDIAN * median).toPrecision(1));
  const kept = rows.filter(({ words }) => words >= least);
  return {
    kept,
    note: kept.length < rows.length ? ` Those with fewer than ${whole(least)} words are only in the table.` : '',
  };
}

function authorsFigure(authors: Author[]) {
  const { kept, note } = longEnough(authors);
  const bars = kept.filter(({ quotations }) => quotations).slice(0, MOST_BARS);
  if (!bars.length) return undefined;
  const title = (author: Author) =>
    `${author.name}\n${counted(author.quotations, 'quotation')} in ${counted(author.words, 'word')}`;
  return figure<Author>({
    title: 'Who quotes most',
    finding: `${bars[0].name} has ${significant(rateOf(bars[0]))} quotations ${PER}, and no author has more.${note}`,
    onPick: readAuthor,
    data: () => ({
      columns: ['Author', 'Words', 'Quotations', PER],
      rows: bars.map((bar) => [bar.name, bar.words, bar.quotations, rateOf(bar)]),
    }),
    plot: ({ theme }) => ({
      height: 56 + 17 * bars.length,
      marginTop: 10,
      marginLeft: 16 + 6.5 * Math.min(24, Math.max(...bars.map(({ name }) => name.length))),
      x: { label: `quotations ${PER}`, grid: true, ticks: 5 },
      y: {
        domain: bars.map(({ name }) => name),
        label: null,
        tickSize: 0,
        tickFormat: (name: string) => shortened(name, 24),
      },
      marks: [
        Plot.barX(bars, { x: rateOf, y: 'name', fill: theme.series[0] }),
        Plot.tip(bars, Plot.pointerY({ x: rateOf, y: 'name', title })),
      ],
    }),
  });
}

/** The rate of all the works of each period together, in about a dozen periods of a round length. */
function periodsOf(works: QuotingWork[]) {
  const years = works.map((work) => work.year!.year).sort((a, b) => a - b);
  const length = [1, 2, 5, 10, 20, 25, 50, 100, 200].find((each) => 15 * each >= years.at(-1)! - years[0]) ?? 500;
  const periods = new Map<number, { from: number; to: number; words: number; quotations: number }>();
  for (const { year: date, words, quotations } of works) {
    const from = length * Math.floor(date!.year / length);
    const known = periods.get(from) ?? { from, to: from + length, words: 0, quotations: 0 };
    periods.set(from, { ...known, words: known.words + words, quotations: known.quotations + quotations });
  }
  return { length, periods: [...periods.values()] };
}

function timeFigure(works: QuotingWork[]) {
  const dated = works.filter((work) => work.year);
  if (new Set(dated.map((work) => work.year!.year)).size < 2)
    return notice('To see quotations over time, give the quoting works their years in the Corpus view.');
  const { kept, note } = longEnough(dated);
  const { length, periods } = periodsOf(dated);
  const undated =
    dated.length < works.length ? ` Left out: ${counted(works.length - dated.length, 'undated work')}.` : '';
  const place = { x: (work: QuotingWork) => work.year!.year, y: rateOf };
  const title = (work: QuotingWork) =>
    `${work.author}, ${work.title}, ${dateOf(work)}\n${counted(work.quotations, 'quotation')}`;
  return figure<QuotingWork>({
    title: 'Over time',
    finding: `Each dot is a work, and each bar the rate of all the works of ${counted(length, 'year')}.${undated}${note}`,
    onPick: readWork,
    data: () => ({
      columns: ['From', 'Before', 'Words', 'Quotations', PER],
      rows: periods
        .toSorted((a, b) => a.from - b.from)
        .map((each) => [each.from, each.to, each.words, each.quotations, rateOf(each)]),
    }),
    plot: ({ theme }) => ({
      height: 340,
      x: yearAxis,
      y: { label: PER, grid: true, ticks: 6, type: 'sqrt' },
      marks: [
        Plot.rectY(periods, { x1: 'from', x2: 'to', y: rateOf, fill: theme.faint, insetLeft: 0.5, insetRight: 0.5 }),
        dots(kept, { ...place, fill: theme.series[0] }),
        Plot.tip(kept, Plot.pointer({ ...place, title })),
      ],
    }),
  });
}

export function quoters(works: QuotingWork[]) {
  const authors = authorsOf(works);
  const counts = [
    { title: 'Words', value: ({ words }: Author | QuotingWork) => words },
    { title: 'Quotations', value: ({ quotations }: Author | QuotingWork) => quotations },
    {
      title: 'Rate',
      value: rateOf,
      show: (row: Author | QuotingWork) => significant(rateOf(row)),
      hint: `Quotations ${PER}`,
    },
  ];
  const common = { pageSize: 10, sort: { by: 'Quotations', descending: true } };
  return [
    sideBySide(authorsFigure(authors), timeFigure(works)),
    table<Author>({
      ...common,
      title: 'Authors',
      rows: authors,
      onPick: readAuthor,
      columns: [
        { title: 'Author', value: ({ name }) => name },
        { title: 'Works', value: (author) => author.works },
        ...counts,
      ],
    }),
    table<QuotingWork>({
      ...common,
      title: 'Works',
      rows: works,
      onPick: readWork,
      columns: [
        { title: 'Work', value: ({ title }) => title },
        { title: 'Author', value: ({ author }) => author },
        { title: 'Year', value: dateOf, sortBy: (work) => work.year?.year },
        ...counts,
      ],
    }),
  ];
}
