import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import type { Likeness, StyleQuery, TextsQuery } from '../../src/features/style/api';
import { present } from '../components/component';
import { concordanceLink, controlRow, dropdown, link, placeLink } from '../components/controls';
import { figure } from '../components/figure';
import { Page } from '../components/page';
import { screenOnly } from '../components/printed';
import { table } from '../components/table';
import { counted, decimal, shortened, yearSpan } from '../shared/format';
import { ask } from '../shared/host';
import { VERIFICATION } from './method';
import { styleAction } from './texts';

type Report = Result<'soundsLike'>;
type Word = Likeness['authors'][number]['words'][number];

const METHOD = [
  `${VERIFICATION} A text longer than the typical work here is scored in parts, which are averaged.`,
  'Lectio tries the same on known passages of about the same length: once without the passage’s own work, and once without its author. It names an author only if the right one comes first at least half the time, and only at a likeness that 99% of the trials without the author fail to reach. For periods, a work with no year is placed at the middle of its author’s life. The true author may be absent from the corpus, and a likeness may come from genre or subject.',
];

interface Bar {
  name: string;
  score: number;
  works: number;
  texts: TextsQuery;
}

function scoreFigure(title: string, finding: string, bars: Bar[], least?: number) {
  return figure<Bar>({
    title,
    finding,
    onPick: ({ texts }) => styleAction('openText', texts),
    data: () => ({
      columns: ['Name', 'Likeness', 'Works'],
      rows: bars.map(({ name, score, works }) => [name, score, works]),
    }),
    plot: ({ width, theme }) => {
      const marginLeft = Math.min(190, 0.4 * width);
      return {
        height: 22 * bars.length + 48,
        marginLeft,
        marginTop: 4,
        x: { label: 'Likeness', nice: true, ticks: 5 },
        y: {
          domain: bars.map(({ name }) => name),
          label: null,
          tickSize: 0,
          tickFormat: (name: string) => shortened(name, Math.floor(marginLeft / 7)),
        },
        marks: [
          Plot.barX(bars, {
            x: 'score',
            y: 'name',
            fill: ({ score }: Bar) => (score > (least ?? 0) ? theme.series[0] : theme.faint),
          }),
          Plot.tip(
            bars,
            Plot.pointerY({
              x: 'score',
              y: 'name',
              title: ({ name, score, works }: Bar) => `${name}: ${decimal(score)}, from ${counted(works, 'work')}`,
            }),
          ),
          Plot.ruleX([0]),
          Plot.ruleX(least === undefined ? [] : [least], {
            stroke: theme.warm,
            strokeDasharray: '5 3',
            strokeWidth: 1.5,
          }),
        ],
      };
    },
  });
}

function periodsFigure({ periods, language }: Report) {
  if (!periods.length) return null;
  const bars = periods.map(({ from, to, score, works }) => ({
    name: yearSpan(from, to),
    score,
    works,
    texts: { language, years: { from, to } },
  }));
  const best = bars.reduce((most, each) => (each.score > most.score ? each : most));
  return scoreFigure(
    'Periods',
    `Among the dated works here it is nearest to those of ${best.name}. This is a likeness, not a date.`,
    bars,
  );
}

function authorsFigure({ authors, verdict, trials, language }: Report) {
  const passed = verdict === 'likely' ? `${authors[0].name} passes` : 'Nobody passes';
  return scoreFigure(
    'Nearest authors',
    `${passed} the dashed line, the least likeness at which Lectio names an author. Click a bar to open their works.`,
    authors.map((author) => ({ ...author, texts: { language, unit: 'authors', ids: [author.id] } })),
    trials.bar,
  );
}

let chosenAuthor: string | undefined;

function tellingWords({ authors, language }: Report) {
  const { id, name, words, among } = authors.find((author) => author.id === chosenAuthor) ?? authors[0];
  const rate = (title: string, key: 'passage' | 'author' | 'usual') => ({
    title,
    value: (row: Word) => row[key],
    show: (row: Word) => decimal(row[key]),
  });
  const choices = authors.map((author) => [author.id, author.name] as const);
  const open = () => styleAction('openText', { language, unit: 'authors', ids: [id] });
  return html`<section>
    ${controlRow(
      dropdown('Words shared with', choices, id, (choice) => (chosenAuthor = choice)),
      screenOnly(link(`Open a work by ${name}`, open)),
    )}
    ${table({
      title: 'The words responsible, in uses a thousand',
      rows: words,
      empty: 'No word leans the same way in both.',
      columns: [
        {
          title: 'Word',
          value: ({ word }) => word,
          show: ({ word }) => concordanceLink(word, language, { by: 'form', among }),
        },
        { title: 'Both', value: ({ passage, usual }) => (passage > usual ? 'favour it' : 'avoid it') },
        rate('Here', 'passage'),
        rate(name, 'author'),
        rate('All works', 'usual'),
      ],
    })}
  </section>`;
}

function contentOf(report: Report) {
  const { subject, place, words, ownWork, verdict, record } = report;
  const leftOut = ownWork ? ' Its own work is left out of the comparison.' : '';
  // Where the ranking is known to be mostly wrong, it is not shown.
  const isTelling = verdict === 'likely' || verdict === 'none';
  return present([
    html`<p class="muted">${place ? placeLink(place, subject) : subject}: ${counted(words, 'word')}.${leftOut} ${record}</p>`,
    isTelling && [authorsFigure(report), periodsFigure(report), tellingWords(report)],
  ]);
}

/** Makes the page, and returns what loads it for a passage. */
export function soundsLikePage(): (query: StyleQuery) => void {
  const page = new Page<Report>({
    title: 'Who does this sound like?',
    summary: ({ finding, verdict }) =>
      html`<span class="verdict">${finding}${verdict === 'tooShort' ? ' Select a longer passage.' : ''}</span>`,
    content: contentOf,
    method: () => METHOD,
  });
  return (query) => {
    chosenAuthor = undefined;
    page.load((task) => ask('soundsLike', query, task));
  };
}
