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
  const { passages, contemporaries } = await ask('precocityProfile', { ...choicesOf(report), id: work.id }, task);
  const leading = passages.filter(({ counts }) => counts).sort((a, b) => b.precocity - a.precocity);
  const middle = ({ fromWord, toWord }: Passage) => (fromWord + toWord) / 2;
  const standing = ({ percentile }: Passage) => `ahead of ${Math.floor(percentile)}%`;
  const chart = figure<Passage>({
    title: `${shortened(work.title, 60)}, from start to end`,
    finding: `Each passage among the others of ${contemporaries}. The solid bars make the work’s score${work.endsDropped ? ', which leaves out its first and last tenth' : ''}.`,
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
      y: { label: 'Percentile: ahead of its time', domain: [0, 100], ticks: [0, 25, 50, 75, 100] },
      marks: [
        Plot.rect(passages, {
          x1: 'fromWord',
          x2: 'toWord',
          y1: 50,
          y2: 'percentile',
          insetRight: passages.length < 80 ? 1 : 0,
          fill: ({ percentile }: Passage) => (percentile < 50 ? theme.cool : theme.warm),
          fillOpacity: ({ counts }: Passage) => (counts ? 1 : 0.45),
        }),
        Plot.ruleY([50], { stroke: theme.muted }),
        Plot.tip(
          passages,
          Plot.pointerX({
            x: middle,
            y: 'percentile',
            title: (each: Passage) => `${each.opening}…\n${standing(each)}`,
          }),
        ),
      ],
      opacity: { type: 'identity' },
    }),
  });
  return [
    chart,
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
