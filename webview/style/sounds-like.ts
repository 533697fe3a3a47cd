import * as Plot from '@observablehq/plot';
import type { Likeness, StyleQuery } from '../../src/features/style/api';
import { concordanceLink, controlRow, dropdown } from '../shared/controls';
import { fill, h, type Child } from '../shared/dom';
import { figure } from '../shared/figure';
import { counted, decimal, shortened, yearSpan } from '../shared/format';
import { ask } from '../shared/host';
import type { Page } from '../shared/page';
import { table } from '../shared/table';
import { DECORRELATED_DELTA } from './method';

const METHOD = [
  `${DECORRELATED_DELTA} An author’s score is the cosine between the passage and the mean of that author’s works. The passage’s own work is left out. A text longer than the typical work here is scored in parts, which are averaged.`,
  'To judge the score, Lectio tries the same on 200 passages of the same length whose authors are known. It names an author only if that puts the right one first at least half the time, and if the score is higher than the best in 95% of trials with the true author left out, and nearer to what true authors usually score than to what wrong ones do. For periods, a work with no year is placed at the middle of its author’s life. The true author may be absent from the corpus, and a likeness may come from genre or subject.',
];

interface Bar {
  name: string;
  score: number;
  works: number;
}

function scoreFigure(title: string, finding: string, bars: Bar[], least?: number): HTMLElement {
  return figure({
    title,
    finding,
    data: () => ({
      columns: ['Name', 'Score', 'Works'],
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
            title: ({ name, score, works }: Bar) => `${name}: ${decimal(score, 3)}, from ${counted(works, 'work')}`,
          }),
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

function periodsFigure({ periods }: Likeness): Child {
  if (!periods.length) return null;
  const bars = periods.map(({ from, to, score, works }) => ({ name: yearSpan(from, to), score, works }));
  const best = bars.reduce((most, each) => (each.score > most.score ? each : most));
  return scoreFigure(
    'Periods',
    `Among the dated works here it is nearest to those of ${best.name}. This is a likeness, not a date.`,
    bars,
  );
}

function tellingWords({ authors }: Likeness, language: string): Child {
  const holder = h('div');
  const show = ({ name, words }: Likeness['authors'][number]) => {
    const rate = (title: string, key: 'passage' | 'author' | 'usual') => ({
      title,
      value: (row: (typeof words)[number]) => row[key],
      show: (row: (typeof words)[number]) => decimal(row[key]),
    });
    fill(
      holder,
      table({
        title: 'The words responsible, in uses a thousand',
        rows: words,
        columns: [
          { title: 'Word', value: ({ word }) => word, show: ({ word }) => concordanceLink(word, language) },
          { title: 'Both', value: ({ passage, usual }) => (passage > usual ? 'favour it' : 'avoid it') },
          rate('Here', 'passage'),
          rate(name, 'author'),
          rate('All works', 'usual'),
        ],
      }),
    );
  };
  show(authors[0]);
  return h(
    'section',
    {},
    controlRow(
      dropdown(
        'Words shared with',
        authors.map((author) => [author, author.name] as const),
        authors[0],
        show,
      ),
    ),
    holder,
  );
}

export function showSoundsLike(page: Page, query: StyleQuery): void {
  page.setTitle('Who does this sound like?');
  page.load(async (task) => {
    const report = await ask('soundsLike', query, task);
    const { subject, words, ownWork, verdict, finding, authors, trials, language, provenance } = report;
    // Where the ranking is known to be mostly wrong, it is not shown.
    const isTelling = verdict === 'likely' || verdict === 'none';
    const passed = verdict === 'likely' ? `${authors[0].name} passes` : 'Nobody passes';
    return {
      summary: `${subject}: ${counted(words, 'word')}.${ownWork ? ` Its own work, ${ownWork}, is left out of the comparison.` : ''}`,
      content: [
        h('p', { class: 'verdict' }, finding, verdict === 'tooShort' && ' Select a longer passage.'),
        isTelling && [
          scoreFigure(
            'Nearest authors',
            `${passed} the dashed line, the least likeness at which Lectio names an author.`,
            authors,
            trials.bar,
          ),
          periodsFigure(report),
          tellingWords(report, language),
        ],
      ],
      method: METHOD,
      provenance,
    };
  });
}
