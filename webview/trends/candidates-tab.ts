import type { Result } from '../../src/engine/protocol';
import { button, controlRow } from '../shared/controls';
import { h } from '../shared/dom';
import { decimal } from '../shared/format';
import { ask, type Task } from '../shared/host';
import { Region } from '../shared/region';
import { own, type Report } from './view';

type Topics = Result<'topics'>['topics'];

function column(topics: Topics, isCurrent: boolean): HTMLElement {
  const mean = topics.reduce((sum, { coherence }) => sum + coherence / topics.length, 0);
  return h(
    'div',
    { class: 'candidate' },
    h(
      'div',
      { class: 'caption' },
      h('h3', {}, `${topics.length} topics`),
      isCurrent
        ? h('span', { class: 'badge' }, 'In use')
        : button('Use these', () => own('setTopicCount', topics.length)),
    ),
    h('p', { class: 'muted' }, `Mean coherence ${decimal(mean, 3)}`),
    h(
      'ol',
      {},
      topics.map(({ words, coherence }) =>
        h('li', {}, h('span', {}, words.slice(0, 5).join(', ')), h('span', { class: 'muted' }, decimal(coherence))),
      ),
    ),
  );
}

/** Models with fewer and with more topics, side by side, since the number is best chosen by reading them. */
export function candidatesTab({ topics, language }: Report) {
  const counts = [Math.round(topics.length / 2), 2 * topics.length].filter((count) => count >= 2 && count <= 500);
  const columns = (all: Topics[]) =>
    h(
      'div',
      { class: 'candidates' },
      all.sort((a, b) => a.length - b.length).map((each) => column(each, each === topics)),
    );
  const region = new Region(columns([topics]));
  async function compare(task: Task) {
    const all: Topics[] = [topics];
    for (const count of counts)
      all.push((await ask('topics', { language, topics: count, retrain: true }, task)).topics);
    return columns(all);
  }
  return [
    h(
      'p',
      {},
      'Choose by reading: with too few topics, themes run together; with too many, they splinter. Coherence, from −1 to 1, says how much a topic’s first ten words keep company in the texts.',
    ),
    controlRow(button(`Compare with ${counts.join(' and ')} topics`, () => region.load(compare), 'primary')),
    region.element,
  ];
}
