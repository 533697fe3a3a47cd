import * as Plot from '@observablehq/plot';
import type { Result } from '../../src/engine/protocol';
import { placeLink } from '../shared/controls';
import { h } from '../shared/dom';
import { figure } from '../shared/figure';
import { shortened, whole } from '../shared/format';
import { act, ask, type Task } from '../shared/host';
import { choicesOf, type Report, type ScoredWork } from './report';

type Passage = Result<'precocityProfile'>['passages'][number];

const QUOTED = 3;

/** A work from start to end, and the passages that are furthest ahead. */
export async function profileOf(report: Report, work: ScoredWork, task: Task) {
  const { passages, contemporaries, median } = await ask(
    'precocityProfile',
    { ...choicesOf(report), id: work.id },
    task,
  );
  const leading = passages.filter(({ counts }) => counts).sort((a, b) => b.precocity - a.precocity);
  const middle = ({ fromWord, toWord }: Passage) => (fromWord + toWord) / 2;
  const standing = ({ percentile }: Passage) =>
    percentile === 100
      ? 'ahead of all its contemporaries'
      : `ahead of ${Math.floor(percentile)}% of its contemporaries`;
  const chart = figure<Passage>({
    title: `${shortened(work.title, 60)}, from start to end`,
    finding: `Each passage against the usual score of ${contemporaries}. The solid bars make the work’s score${work.endsDropped ? ', which leaves out its first and last tenth' : ''}.`,
    onPick: ({ place }) => act('openPlace', place),
    data: () => ({
      columns: ['Passage', 'Novelty', 'Transience', 'Precocity', 'Percentile', 'In the score'],
      rows: passages.map((each) => [
        each.place.citation,
        each.novelty,
        each.transience,
        each.precocity,
        each.percentile,
        each.counts,
      ]),
    }),
    plot: ({ theme }) => ({
      height: 220,
      x: { label: 'Words', tickFormat: whole },
      y: { label: 'Precocity', nice: true },
      marks: [
        Plot.rect(passages, {
          x1: 'fromWord',
          x2: 'toWord',
          y1: median,
          y2: 'precocity',
          insetRight: passages.length < 80 ? 1 : 0,
          fill: ({ precocity }: Passage) => (precocity < median ? theme.cool : theme.warm),
          fillOpacity: ({ counts }: Passage) => (counts ? 1 : 0.45),
        }),
        Plot.ruleY([median], { stroke: theme.muted }),
        Plot.tip(
          passages,
          Plot.pointerX({
            x: middle,
            y: 'precocity',
            title: (each: Passage) => `${each.opening}…\n${standing(each)}`,
          }),
        ),
      ],
      opacity: { type: 'identity' },
    }),
  });
  return [
    passages.length > 1
      ? chart
      : [h('h3', {}, work.title), h('p', { class: 'finding' }, 'This work is a single passage.')],
    leading
      .slice(0, QUOTED)
      .map((each) =>
        h(
          'p',
          {},
          placeLink(each.place, h('span', { class: 'passage' }, `${each.opening}…`)),
          ' ',
          h('span', { class: 'muted' }, standing(each)),
        ),
      ),
  ];
}
