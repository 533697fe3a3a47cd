import type { NotebookAction } from '../../src/extension/intertexts/search';
import type { Intertext } from '../../src/intertexts/types';
import { link } from '../shared/controls';
import { h, separated } from '../shared/dom';
import { year } from '../shared/format';
import { askHost } from './host';
import { markedText } from './marked-text';

const ACTIONS: [NotebookAction, string, string][] = [
  ['accept', 'Accept', 'Keep this parallel in the notebook'],
  ['reject', 'Reject', 'Record that this is no parallel'],
  ['note', 'Note', 'Write a note on this parallel'],
  ['copy', 'Copy', 'Copy both passages with their citations'],
];

/** `canKeep` is whether the target is a text of the corpus, as the notebook needs. */
export function resultRow(result: Intertext, rank: number, canKeep: boolean): HTMLElement {
  const { citation, authors, chronology, evidence } = result;
  const actions = ACTIONS.filter(([action]) => canKeep || action === 'copy').map(([action, label, title]) =>
    link(label, () => askHost('useInNotebook', { rank, action }), title),
  );
  const date = [result.year !== null && year(result.year), h('span', { class: chronology }, chronology)];
  return h(
    'li',
    { class: 'result', tabindex: -1, 'data-rank': rank },
    h('span', { class: 'rank muted' }, rank + 1),
    h(
      'div',
      { class: 'source' },
      h('h3', { class: 'citation' }, citation),
      h('p', { class: 'muted' }, separated([authors.join(', '), ...date].filter(Boolean), ' · ')),
    ),
    h(
      'div',
      { class: 'match' },
      h('p', { class: 'passage' }, markedText(result, evidence.links, 'source')),
      h(
        'p',
        { class: 'why muted' },
        h('span', { class: 'verdict badge' }),
        h(
          'span',
          { class: `kind badge ${evidence.strength}`, title: evidence.rarity },
          `${evidence.kind}, ${evidence.strength}`,
        ),
        ` ${evidence.summary}`,
      ),
      h(
        'p',
        { class: 'more muted' },
        h('span', { class: 'rarity' }, evidence.rarity),
        h('span', { class: 'actions' }, actions),
      ),
    ),
  );
}
