import * as Plot from '@observablehq/plot';
import type { AuthorsReport, DecayParams, Disparity, SubjectInfo } from '../../src/features/style/api';
import { controlRow, dropdown, textField } from '../shared/controls';
import { h, type Child } from '../shared/dom';
import { figure } from '../shared/figure';
import { counted, decimal, listed, pValue, whole, yearAxis, yearSpan } from '../shared/format';
import { ask } from '../shared/host';
import { section, sideBySide } from '../shared/page';
import { notice, Region } from '../shared/region';
import { decayFigure } from './decay';

const authorsAxis = {
  label: 'Authors',
  grid: true,
  ticks: 5,
  tickFormat: (count: number) => (Number.isInteger(count) ? whole(count) : ''),
};

/** A round number of years, and fewer bins for fewer authors. */
const binWidth = (span: number, authors: number) =>
  [1, 2, 5, 10, 20, 25, 50, 100, 200].find((width) => span / width <= 2.5 * Math.sqrt(authors)) ?? 500;

function disparityFigure(dated: SubjectInfo[], { gaps, mean, permutedMean, p }: Disparity): HTMLElement {
  const conclusion =
    p < 0.05 ? 'Authors write like their contemporaries' : 'No clear sign that authors write like their contemporaries';
  const [found, shuffled] = ['Mean', 'Mean with shuffled years'];
  const means = [
    { kind: found, gap: mean },
    { kind: shuffled, gap: permutedMean },
  ];
  return figure({
    title: 'Years to an author’s nearest in style',
    finding: `${conclusion}: the mean gap is ${decimal(mean, 1)} years, against ${decimal(permutedMean, 1)} with the years shuffled (p = ${pValue(p)}).`,
    data: () => ({ columns: ['Author', 'Years'], rows: dated.map(({ name }, author) => [name, gaps[author]]) }),
    plot: ({ theme }) => ({
      height: 240,
      x: { label: 'Years apart', zero: true, insetRight: 8 },
      y: authorsAxis,
      color: { domain: [found, shuffled], range: [theme.warm, theme.muted], legend: true },
      marks: [
        Plot.rectY(gaps, {
          ...Plot.binX(
            { y: 'count' },
            { x: (gap: number) => gap, interval: binWidth(Math.max(permutedMean, ...gaps), gaps.length) },
          ),
          fill: theme.series[0],
        }),
        Plot.ruleX(means, { x: 'gap', stroke: 'kind', strokeWidth: 2, strokeDasharray: '5 3' }),
        Plot.ruleY([0]),
      ],
    }),
  });
}

function densityFigure(dated: SubjectInfo[]): HTMLElement {
  const years = dated.map(({ year }) => year!);
  const at = (share: number) => years[Math.round(share * (years.length - 1))];
  const fromWorks = dated.filter(({ yearFrom }) => yearFrom === 'works').length;
  return figure({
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
      marks: [
        Plot.rectY(years, {
          ...Plot.binX({ y: 'count' }, { x: (year: number) => year, interval: binWidth(at(1) - at(0), years.length) }),
          fill: theme.series[0],
        }),
        Plot.ruleY([0]),
      ],
    }),
  });
}

const chosen = { eras: 'automatic', ownEras: '', resampling: 'authors' as DecayParams['resampling'] };

export function timeTab({ authors, disparity, language }: AuthorsReport): Child {
  if (typeof disparity === 'string') return notice(disparity);
  const dated = authors.filter(({ year }) => year !== null);
  const curves = new Region();
  const ownEras = textField('Your eras', chosen.ownEras, (text) => choose({ ownEras: text }), {
    placeholder: '1784–1829, 1830–1870',
    size: 32,
  });

  function choose(change: Partial<typeof chosen>): void {
    const { eras, resampling } = Object.assign(chosen, change);
    ownEras.hidden = eras !== 'own';
    curves.load(async (task) => {
      const report = await ask(
        'styleDecay',
        { language, resampling, eras: eras === 'own' ? chosen.ownEras : eras },
        task,
      );
      const thin = report.eras.filter(({ decay }) => !decay).map(({ from, to }) => yearSpan(from, to));
      const content = [
        report.whole && decayFigure('All authors', report.whole, 320),
        h(
          'div',
          { class: 'side-by-side eras' },
          report.eras.map(
            ({ from, to, authors, decay }) =>
              decay && decayFigure(`${yearSpan(from, to)}, ${counted(authors, 'author')}`, decay, 220),
          ),
        ),
        thin.length > 0 && notice(`There are too few dated authors in ${listed(thin)}.`),
        !report.eras.length &&
          notice(
            eras === 'own'
              ? 'Type your eras above, and press Enter.'
              : 'There are too few dated authors to divide them into eras.',
          ),
      ];
      return { content, provenance: report.provenance };
    });
  }

  choose({});
  const eraChoices = [
    ['automatic', 'Equal in authors'],
    ['paper', 'As in Hughes et al.'],
    ['own', 'Your own'],
  ] as const;
  const bandChoices = [
    ['authors', 'Resampling authors'],
    ['pairs', 'Resampling pairs (narrower)'],
  ] as const;
  return [
    sideBySide(disparityFigure(dated, disparity), densityFigure(dated)),
    section(
      'How likeness fades',
      controlRow(
        dropdown<string>('Eras', eraChoices, chosen.eras, (eras) => choose({ eras })),
        ownEras,
        dropdown('Uncertainty', bandChoices, chosen.resampling, (resampling) => choose({ resampling })),
      ),
      curves.element,
    ),
  ];
}
