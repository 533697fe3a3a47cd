import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Passage } from '../../src/engine/protocol';
import type { Choices } from '../../src/extension/intertexts/page';
import type { Debt, Link, Method } from '../../src/features/intertexts/api';
import { handle, separated } from '../components/component';
import { link } from '../components/controls';
import { counted, percent } from '../shared/format';
import { markedText } from './marked-text';
import { askHost, type Reading } from './state';

type Option<Value> = [value: Value, label: string, title: string];

const RANKINGS: Option<Method>[] = [
  ['fused', 'Best', 'Shared words and shared meaning together'],
  ['words', 'Words', 'Quotations and verbal echoes'],
  ['meaning', 'Meaning', 'Shared themes, even with no word in common. For a paragraph or a description, scenes'],
];
const VIEWS: Option<boolean>[] = [
  [false, 'As a whole', 'The parallels of the whole selection'],
  [true, 'Line by line', 'The best parallels of each line or sentence, as in an apparatus'],
];
const MOST_DEBTS = 4;

const switchOf = <Value>(name: string, options: Option<Value>[], chosen: Value, choose: (value: Value) => unknown) =>
  html`<div class="switch" role="group" aria-label=${name}>
    ${options.map(
      ([value, label, title]) =>
        html`<button title=${title} aria-pressed=${value === chosen} @click=${() => handle(choose, value)}>${label}</button>`,
    )}
  </div>`;

const otherMethod = ({ method, dimensions }: Choices) =>
  method === 'lsi'
    ? `As published: LSI, ${dimensions} dimensions`
    : method === 'bow'
      ? 'As published: bag of words'
      : 'Other methods…';

const groundsOf = ({ evidence, passages, among }: Debt) =>
  evidence === 'echoes'
    ? `${percent(passages / among)} of this work’s sampled lines have one of their best matches there`
    : `${counted(passages, 'sentence')} of this work share a rare phrase with it`;

const debt = ({ authors, title }: Debt, grounds: string) =>
  html`<span title=${grounds}
    >${authors[0] ? `${authors[0]}, ` : ''}<i>${title}</i></span
  >`;

const targetOf = (target: Passage, links: Link[]) =>
  html`<div class="target">
    <h3>${target.file ? link(target.citation, () => askHost('openTarget', target), 'Go to the passage') : target.title}</h3>
    <p class="passage" dir="auto">${markedText(target, links, 'target')}</p>
  </div>`;

/** The choices, and the passage that was searched for with its side of the chosen result's links. */
export function aside({ state, chosen }: Reading) {
  const { choices, isByLine, drawsOn, groups } = state;
  // Debts are counted only in the work's own language, which comes first.
  const ofLanguage = groups.some(({ language }) => language !== groups[0].language) && groups[0].languageName;
  const target = chosen?.target ?? state.target;
  return html`<aside>
    <div class="choices">
      <div class="switches">
        ${switchOf('View', VIEWS, isByLine, (value) => askHost('showByLine', value))}
        ${when(!isByLine, () => switchOf('Ranking', RANKINGS, choices.method, (method) => askHost('rankBy', method)))}
      </div>
      <p class="links">
        <span class="scope"
          ><span class="muted">Look in: </span>${link(choices.scopeName, () => askHost('pickScope', undefined), 'Choose where to look')}</span
        >
        ${when(!isByLine, () => link(otherMethod(choices), () => askHost('pickOtherMethod', undefined)))}
      </p>
    </div>
    ${when(target, (passage) => targetOf(passage, chosen?.source.evidence.links ?? []))}
    ${when(
      drawsOn.length,
      () =>
        html`<p class="debts muted">${ofLanguage ? `In ${ofLanguage}, this` : 'This'} work draws most on ${separated(
          drawsOn.slice(0, MOST_DEBTS).map((each) => debt(each, groundsOf(each))),
          '; ',
        )}.</p>`,
    )}
  </aside>`;
}
