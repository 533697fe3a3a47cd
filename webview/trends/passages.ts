import { link, placeLink } from '../shared/controls';
import { h } from '../shared/dom';
import { counted, dateOf, listed, percent, yearSpan } from '../shared/format';
import { ask, type Task } from '../shared/host';
import { screenOnly } from '../shared/printed';
import { notice } from '../shared/region';
import { labelOf, shown, type Report, type Topic } from './view';

/** The passages behind a point of the chart. */
export async function passagesOf(
  report: Report,
  topic: Topic,
  { first, last }: { first: number; last: number },
  onClose: () => void,
  task: Task,
) {
  const { passages, works } = await ask('topicPassages', { ...shown(report), topic: topic.id, first, last }, task);
  const items = passages.map(({ place, pieces, share }) =>
    h(
      'li',
      {},
      placeLink(place),
      h(
        'span',
        { class: 'muted' },
        ` · ${[listed(place.authors.slice(0, 3)) + (place.authors.length > 3 ? ' et al.' : ''), dateOf(place)].filter(Boolean).join(', ')}`,
        ` · ${percent(share)} of the passage`,
      ),
      h(
        'p',
        { class: 'passage' },
        pieces.map((piece, at) => (at % 2 ? h('mark', {}, piece) : piece)),
      ),
    ),
  );
  return h(
    'div',
    { class: 'passages' },
    h(
      'div',
      { class: 'caption' },
      h('h3', {}, `“${labelOf(topic)}” in ${yearSpan(first, last)} (${counted(works, 'work')})`),
      screenOnly(link('Close', onClose)),
    ),
    items.length ? h('ol', {}, items) : notice('No passage of that time has more than a trace of this topic.'),
  );
}
