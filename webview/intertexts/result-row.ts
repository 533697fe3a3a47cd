import type { NotebookAction } from '../../src/extension/intertexts/search';
import type { Intertext } from '../../src/features/intertexts/api';
import { link } from '../shared/controls';
import { h } from '../shared/dom';
import { dateOf } from '../shared/format';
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
  const facts = [authors.join(', '), dateOf(result), chronology === 'undetermined' ? 'order undetermined' : chronology];
  return h(
    'li',
    { class: 'result', tabindex: -1 },
    h('span', { class: 'rank muted' }, rank + 1),
    h(
      'div',
      { class: 'source' },
      h('h3', { class: 'citation' }, citation),
      h('span', { class: 'facts muted' }, facts.filter(Boolean).join(' · ')),
      h('span', { class: 'verdict badge' }),
      h(
        'span',
        { class: `badge muted ${evidence.strength ?? ''}`, title: evidence.rarity },
        [evidence.kind, evidence.strength].filter(Boolean).join(', '),
      ),
    ),
    h('p', { class: 'passage' }, markedText(result, evidence.links, 'source')),
    h('p', { class: 'why muted' }, evidence.summary),
    h('p', { class: 'more muted' }, h('span', {}, evidence.rarity), h('span', { class: 'actions' }, actions)),
  );
}
