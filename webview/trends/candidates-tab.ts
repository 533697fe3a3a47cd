import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import { button, controlRow } from '../components/controls';
import { fetched } from '../components/fetched';
import { decimal } from '../shared/format';
import { ask, type Task } from '../shared/host';
import { own, type Report } from './view';

type Topics = Result<'topics'>['topics'];

/** Learning takes time, so it is asked for anew for each report. */
let comparedFor: Report | undefined;

function column(topics: Topics, isCurrent: boolean) {
  const mean = topics.reduce((sum, { coherence }) => sum + coherence / topics.length, 0);
  const item = ({ terms, coherence }: Topics[number]) =>
    html`<li><span>${terms.join(', ')}</span><span class="muted">${decimal(coherence)}</span></li>`;
  return html`<div class="candidate">
    <div class="caption">
      <h3>${topics.length} topics</h3>
      ${isCurrent ? html`<span class="badge">In use</span>` : button('Use these', () => own('setTopicCount', topics.length))}
    </div>
    <p class="muted">Mean coherence ${decimal(mean, 3)}</p>
    <ol>${topics.map(item)}</ol>
  </div>`;
}

/** Models with fewer and with more topics, side by side, since the number is best chosen by reading them. */
export function candidatesTab(report: Report) {
  const { topics, language } = report;
  const counts = [Math.round(topics.length / 2), 2 * topics.length].filter((count) => count >= 2 && count <= 500);
  const columns = (all: Topics[]) =>
    html`<div class="candidates">${all.toSorted((a, b) => a.length - b.length).map((each) => column(each, each === topics))}</div>`;
  async function compare(task: Task) {
    const all: Topics[] = [topics];
    for (const count of counts) all.push((await ask('topics', { language, topics: count }, task)).topics);
    return all;
  }
  return [
    html`<p>Choose by reading: with too few topics, themes run together; with too many, they splinter. Coherence, from −1 to 1, says how much a topic’s first ten words keep company in the texts.</p>`,
    controlRow(button(`Compare with ${counts.join(' and ')} topics`, () => (comparedFor = report), 'primary')),
    comparedFor === report ? fetched([report], compare, columns) : columns([topics]),
  ];
}
