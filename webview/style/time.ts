import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Result } from '../../src/engine/protocol';
import type { AuthorsReport, DecayParams, Disparity, SubjectInfo } from '../../src/features/style/api';
import { present } from '../components/component';
import { controlRow, dropdown, textField } from '../components/controls';
import { fetched } from '../components/fetched';
import { figure } from '../components/figure';
import { details, notice, section, sideBySide } from '../components/layout';
import { counted, decimal, listed, pValue, shortened, whole, yearAxis, yearSpan } from '../shared/format';
import { ask } from '../shared/host';
import { decayFigure } from './decay';
import { styleAction } from './texts';

const authorsAxis = {
  label: 'Authors',
  grid: true,
  ticks: 5,
  tickFormat: (count: number) => (Number.isInteger(count) ? whole(count) : ''),
};

/** A round number of years, and fewer bins for fewer authors. */
const binWidth = (span: number, authors: number) =>
  [1, 2, 5, 10, 20, 25, 50, 100, 200].find((width) => span / width <= 2.5 * Math.sqrt(authors)) ?? 500;

/** The bars of a histogram of authors. */
function binned(authors: SubjectInfo[], values: number[], width: number) {
  const bins = new Map<number, SubjectInfo[]>();
  values.forEach((value, author) => {
    const from = width * Math.floor(value / width);
    bins.set(from, [...(bins.get(from) ?? []), authors[author]]);
  });
  return [...bins].map(([from, members]) => ({ from, to: from + width, members }));
}

type Bin = ReturnType<typeof binned>[number];

const barsOf = (bins: Bin[], fill: string) => [
  Plot.rectY(bins, { x1: 'from', x2: 'to', y: ({ members }: Bin) => members.length, fill, insetRight: 1 }),
  Plot.tip(
    bins,
    Plot.pointerX({
      x: ({ from, to }: Bin) => (from + to) / 2,
      y: ({ members }: Bin) => members.length,
      title: ({ members }: Bin) => shortened(members.map(({ name }) => name).join(', '), 160),
    }),
  ),
];

const opener =
  (language: string) =>
  ({ members }: Bin) =>
    styleAction('openText', { language, unit: 'authors', ids: members.map(({ id }) => id) });

function disparityFigure(dated: SubjectInfo[], { gaps, mean, permutedMean, p }: Disparity, language: string) {
  const conclusion =
    p < 0.05 ? 'Authors write like their contemporaries' : 'No clear sign that authors write like their contemporaries';
  const [found, shuffled] = ['Mean', 'Mean with shuffled years'];
  const means = [
    { kind: found, gap: mean },
    { kind: shuffled, gap: permutedMean },
  ];
  return figure({
    onPick: opener(language),
    title: 'Years to an author’s nearest in style',
    finding: `${conclusion}: the mean gap is ${decimal(mean, 1)} years, against ${decimal(permutedMean, 1)} with the years shuffled.`,
    data: () => ({ columns: ['Author', 'Years'], rows: dated.map(({ name }, author) => [name, gaps[author]]) }),
    plot: ({ theme }) => ({
      height: 240,
      x: { label: 'Years apart', zero: true, insetRight: 8 },
      y: authorsAxis,
      color: { domain: [found, shuffled], range: [theme.warm, theme.muted], legend: true },
      marks: [
        barsOf(binned(dated, gaps, binWidth(Math.max(permutedMean, ...gaps), gaps.length)), theme.series[0]),
        Plot.ruleX(means, { x: 'gap', stroke: 'kind', strokeWidth: 2, strokeDasharray: '5 3' }),
        Plot.ruleY([0]),
      ],
    }),
  });
}

function densityFigure(dated: SubjectInfo[], language: string) {
  const years = dated.map(({ year }) => year!);
  const at = (share: number) => years[Math.round(share * (years.length - 1))];
  const fromWorks = dated.filter(({ yearFrom }) => yearFrom === 'works').length;
  return figure({
    onPick: opener(language),
    title: 'Authors over time',
    finding: `Half of the ${whole(years.length)} dated authors belong to ${yearSpan(at(0.25), at(0.75))}${fromWorks ? `; ${whole(fromWorks)} ${fromWorks === 1 ? 'is' : 'are'} dated by their works, for want of life dates` : ''}.`,
    data: () => ({
      columns: ['Author', 'Year', 'Taken from'],
      rows: dated.map(({ name, year, yearFrom }) => [name, year, yearFrom]),
    }),
    plot: ({ theme }) => ({
      height: 260,
      x: yearAxis,
      y: authorsAxis,
      marks: [barsOf(binned(dated, years, binWidth(at(1) - at(0), years.length)), theme.series[0]), Plot.ruleY([0])],
    }),
  });
}

const chosen = { eras: 'automatic', ownEras: '', resampling: 'authors' as DecayParams['resampling'] };

const ERAS = [
  ['automatic', 'Equal in authors'],
  ['paper', 'As in Hughes et al.'],
  ['own', 'Your own'],
] as const;
const BANDS = [
  ['authors', 'Resampling authors'],
  ['pairs', 'Resampling pairs (narrower)'],
] as const;

function curvesOf({ whole: all, eras }: Result<'styleDecay'>) {
  const thin = eras.filter(({ decay }) => !decay).map(({ from, to }) => yearSpan(from, to));
  const figures = eras.map(
    ({ from, to, authors, decay }) =>
      decay && decayFigure(`${yearSpan(from, to)}, ${counted(authors, 'author')}`, decay, 220),
  );
  const whyNone =
    chosen.eras === 'own'
      ? 'Type your eras above, and press Enter.'
      : 'There are too few dated authors to divide them into eras.';
  return present([
    all && decayFigure('All authors', all, 320),
    html`<div class="side-by-side eras">${figures}</div>`,
    thin.length > 0 && notice(`There are too few dated authors in ${listed(thin)}.`),
    !eras.length && notice(whyNone),
  ]);
}

export function timeTab(report: AuthorsReport) {
  const { authors, disparity, language } = report;
  if (typeof disparity === 'string') return notice(disparity);
  const dated = authors.filter(({ year }) => year !== null);
  const { resampling } = chosen;
  const eras = chosen.eras === 'own' ? chosen.ownEras : chosen.eras;
  const typing = { placeholder: '1784–1829, 1830–1870', size: 32 };
  return [
    guard([report], () => sideBySide(disparityFigure(dated, disparity, language), densityFigure(dated, language))),
    details('The test', html`<p>Shuffled years give as small a mean gap with p = ${pValue(disparity.p)}.</p>`),
    section(
      'How likeness fades',
      controlRow(
        dropdown<string>('Eras', ERAS, chosen.eras, (choice) => (chosen.eras = choice)),
        chosen.eras === 'own' && textField('Your eras', chosen.ownEras, (text) => (chosen.ownEras = text), typing),
        dropdown('Uncertainty', BANDS, resampling, (choice) => (chosen.resampling = choice)),
      ),
      fetched(
        [report, eras, resampling],
        (task) => ask('styleDecay', { language, resampling, eras }, task),
        (decay) => guard([decay], () => curvesOf(decay)),
      ),
    ),
  ];
}
