import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import { link, placeLink } from '../components/controls';
import { fetched } from '../components/fetched';
import { notice } from '../components/layout';
import { screenOnly } from '../components/printed';
import { counted, dateOf, listed, percent, yearSpan } from '../shared/format';
import { ask } from '../shared/host';
import { labelOf, shown, view, type Report, type Topic } from './view';

function item({ place, pieces, share }: Result<'topicPassages'>['passages'][number]) {
  const authors = listed(place.authors.slice(0, 3)) + (place.authors.length > 3 ? ' et al.' : '');
  const facts = [[authors, dateOf(place)].filter(Boolean).join(', '), `${percent(share)} of the passage`];
  return html`<li>
    ${placeLink(place)}<span class="muted"> · ${facts.join(' · ')}</span>
    <p class="passage">${pieces.map((piece, at) => (at % 2 ? html`<mark>${piece}</mark>` : piece))}</p>
  </li>`;
}

/** The passages behind a point of the chart. */
export const passagesOf = (report: Report, topic: Topic, { first, last }: { first: number; last: number }) =>
  fetched(
    [report, topic, first, last],
    (task) => ask('topicPassages', { ...shown(report), topic: topic.id, first, last }, task),
    ({ passages, works }) =>
      html`<div class="passages">
        <div class="caption">
          <h3>“${labelOf(topic)}” in ${yearSpan(first, last)} (${counted(works, 'work')})</h3>
          ${screenOnly(link('Close', () => (view.years = undefined)))}
        </div>
        ${passages.length ? html`<ol>${passages.map(item)}</ol>` : notice('No passage of that time has more than a trace of this topic.')}
      </div>`,
  );
