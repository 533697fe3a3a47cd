import * as Plot from '@observablehq/plot';
import { svg } from 'lit';
import type { Place, Result } from '../../src/engine/protocol';
import type { CursorNews } from '../../src/extension/style/rolling';
import { elementOf, present } from '../components/component';
import { link, numberField } from '../components/controls';
import { figure } from '../components/figure';
import { notice } from '../components/layout';
import { Page } from '../components/page';
import { table } from '../components/table';
import { counted, decimal, listed, percent, whole } from '../shared/format';
import { onNews } from '../shared/host';
import { VERIFICATION } from './method';
import { styleAction } from './texts';

type Report = Result<'rollingStyle'>;
interface Point {
  token: number;
  place: Place;
}

const METHOD = [
  'At each point, the change is the Cosine Delta between the stretch before it and the stretch after. The dashed line is set from 1,500 points within other works, and is higher for a longer text, which has more chances to cross it. A new speaker, genre or subject changes style as a new author does: read the place before concluding.',
  `${VERIFICATION} An author is named only above the dashed line, which is set by trials on known passages of the same length. Where one author is named for a whole stretch and then another, the greatest change between them is marked as a break.`,
];

/** What moves the editor's cursor mark in each figure on show. */
const cursorMarks = new Map<string, (line: number) => void>();
let cursorLine: number | undefined;
onNews<CursorNews>(({ line }) => {
  cursorLine = line;
  for (const move of cursorMarks.values()) move(line);
});

const reveal = ({ place }: Point) => styleAction('reveal', place);

function alongTheText({ words, middles, ends }: Report, title: string) {
  const anchors = [ends[0], ...middles, ends[1]];
  const onDrawn = (plot: SVGSVGElement & Plot.Plot) => {
    const [y1, y2] = plot.scale('y')!.range as number[];
    const mark = plot.appendChild(
      elementOf(
        svg`<line class="cursor" y1=${y1} y2=${y2} stroke="currentColor" pointer-events="none" visibility="hidden" />`,
      ),
    );
    const move = (line: number) => {
      // Between the points whose lines are known, words are taken to be spread evenly.
      const last = Math.max(
        0,
        anchors.findLastIndex(({ place }) => place.line <= line),
      );
      const [from, to = from] = anchors.slice(last, last + 2);
      const token =
        from.token + ((line - from.place.line) * (to.token - from.token)) / (to.place.line - from.place.line || 1);
      mark.setAttribute('transform', `translate(${plot.scale('x')!.apply(Math.max(0, Math.min(words, token)))},0)`);
      mark.removeAttribute('visibility');
    };
    cursorMarks.set(title, move);
    if (cursorLine !== undefined) move(cursorLine);
  };
  return { title, onDrawn, onPick: reveal };
}

const wordsAxis = ({ words }: Report, width: number) => ({
  domain: [0, words],
  label: 'Words from the start',
  ticks: width / 110,
});

const changeFigure = (report: Report) =>
  figure<Point>({
    ...alongTheText(report, 'Change of style'),
    finding: report.finding,
    data: () => ({
      columns: ['Word', 'Line', 'Change'],
      rows: report.changes.map(({ token, place, change }) => [token + 1, place.line, change]),
    }),
    plot: ({ width, theme }) => ({
      height: 230,
      x: wordsAxis(report, width),
      y: { label: 'Change', grid: true, nice: true, ticks: 5 },
      marks: [
        Plot.ruleY([report.usualChange], { stroke: theme.warm, strokeDasharray: '5 3' }),
        Plot.line(report.changes, { x: 'token', y: 'change', stroke: theme.series[0], strokeWidth: 1.6 }),
        Plot.dot(report.breaks, { x: 'token', y: 'change', r: 4.5, fill: theme.warm }),
        Plot.tip(
          report.changes,
          Plot.pointerX({ x: 'token', y: 'change', title: ({ place }: Point) => place.citation }),
        ),
      ],
    }),
  });

function authorsFigure(report: Report) {
  const { authors, middles, leastLikeness, window } = report;
  if (!authors.length)
    return notice('With other works by two or more named authors, this would also show whom each stretch resembles.');
  const points = authors.flatMap(({ name, scores }) =>
    middles.map((middle, index) => ({ ...middle, name, score: scores[index] })),
  );
  if (leastLikeness === null)
    return notice(`Stretches of ${whole(window)} words are too short, in this corpus, to say whom they resemble.`);
  const shares = authors
    .filter(({ named }) => named)
    .map(({ name, named }) => `${percent(named)} are clearly like ${name}`);
  return figure<Point>({
    ...alongTheText(report, 'Whom each stretch resembles'),
    finding: shares.length
      ? `Of the stretches, ${listed(shares)}.`
      : 'No stretch is clearly like any of the authors here.',
    data: () => ({
      columns: ['Word', 'Line', 'Author', 'Likeness'],
      rows: points.map(({ token, place, name, score }) => [token + 1, place.line, name, score]),
    }),
    plot: ({ width, theme }) => ({
      height: 260,
      x: wordsAxis(report, width),
      y: { label: 'Likeness', grid: true, nice: true, ticks: 5 },
      color: { domain: authors.map(({ name }) => name), range: theme.series, legend: true },
      marks: [
        Plot.ruleY([leastLikeness], { stroke: theme.muted, strokeDasharray: '5 3' }),
        Plot.line(points, { x: 'token', y: 'score', stroke: 'name', strokeWidth: 1.6 }),
        Plot.tip(
          points,
          Plot.pointer({
            x: 'token',
            y: 'score',
            title: ({ name, place }: (typeof points)[number]) => `${name}\n${place.citation}`,
          }),
        ),
      ],
    }),
  });
}

const breaksTable = ({ breaks }: Report) =>
  table({
    title: 'Where the style breaks',
    rows: breaks,
    columns: [
      {
        title: 'Near',
        value: ({ place }) => place.citation,
        show: (point) => link(point.place.citation, () => reveal(point)),
      },
      { title: 'Likeness passes', value: ({ handover }) => handover && `from ${handover[0]} to ${handover[1]}` },
      { title: 'Word', value: ({ token }) => token + 1 },
      { title: 'Change', value: ({ change }) => change, show: ({ change }) => decimal(change) },
    ],
  });

/** Makes the page, and returns what loads it for a new text. */
export function rollingPage(): () => void {
  let window: number | undefined;
  const load = (length?: number) => {
    window = length;
    page.load((task) => styleAction('rollingStyle', { window }, task));
  };
  const page = new Page<Report>({
    title: 'Style along the text',
    controls: () => [numberField('Words in a stretch', window, load, { min: 250, placeholder: 'usual' })],
    summary: (report) =>
      `${report.title}: ${counted(report.words, 'word')}, in stretches of ${whole(report.window)}. Click a curve to go to the place.`,
    content: (report) =>
      present([changeFigure(report), authorsFigure(report), report.breaks.length > 0 && breaksTable(report)]),
    method: () => METHOD,
  });
  return () => load();
}
