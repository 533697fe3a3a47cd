import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { when } from 'lit/directives/when.js';
import type { NotebookAction, Row } from '../../src/extension/intertexts/page';
import type { Intertext } from '../../src/features/intertexts/api';
import { handle, separated, type Content } from '../components/component';
import { link, placeLink } from '../components/controls';
import { dateOf } from '../shared/format';
import { sourceText } from './marked-text';
import { keyOf, type Reading } from './state';

const ACTIONS: [NotebookAction, string, string][] = [
  ['accept', 'Accept', 'Keep this parallel in the notebook (A)'],
  ['reject', 'Reject', 'Record that this is no parallel (R)'],
  ['note', 'Note', 'Write a note on this parallel (N)'],
  ['copy', 'Copy', 'Copy both passages with their citations (C)'],
];
const MOST_COPIES = 3;

const labelOf = ({ relation, evidence: { kind, strength } }: Intertext) =>
  relation === 'translations' ? 'translation' : [kind, strength].filter(Boolean).join(', ');

/** The notebook takes only passages of the corpus, and a translation is no parallel. */
const actionsOn = ({ state }: Reading, { source }: Row) =>
  ACTIONS.filter(([action]) => action === 'copy' || (state.canKeep && source.relation !== 'translations'));

export const citedInFull = ({ authors, citation }: Row['target']) => [authors[0], citation].filter(Boolean).join(', ');
const linkTo = (place: Row['target']) => placeLink(place, citedInFull(place));

function onKey(reading: Reading, row: Row, event: KeyboardEvent): unknown {
  if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
  const all = [...document.querySelectorAll<HTMLElement>('.result')];
  const at = all.indexOf(event.target as HTMLElement);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: all.length - 1, ' ': at }[event.key];
  const action = actionsOn(reading, row).find(([each]) => each[0] === event.key.toLowerCase())?.[0];
  if (to === undefined && !action && event.key !== 'Enter') return;
  event.preventDefault();
  if (action) return reading.useInNotebook(row, action);
  if (to === undefined) return reading.choose(row, true);
  all[to]?.focus({ preventScroll: true });
  all[to]?.click();
  requestAnimationFrame(() => all[to]?.scrollIntoView({ block: 'nearest' }));
}

function copiesOf({ copies }: Intertext, isChosen: boolean): Content {
  const shown = isChosen ? copies : copies.slice(0, MOST_COPIES);
  const rest = copies.length - shown.length;
  return html`<p class="copies muted">Also in ${separated(shown.map(linkTo), '; ')}${rest ? `, and ${rest} more` : ''}</p>`;
}

function resultRow(reading: Reading, row: Row, lead: Content, isEntry: boolean) {
  const { source } = row;
  const { citation, authors, language, evidence, copies, through } = source;
  const isChosen = reading.isChosen(row);
  const verdict = reading.verdictOf(row);
  const actions = () =>
    actionsOn(reading, row).map(([action, label, title]) =>
      link(label, () => reading.useInNotebook(row, action), title),
    );
  return html`<li
    class="result"
    tabindex=${isChosen || isEntry ? 0 : -1}
    aria-current=${isChosen}
    data-verdict=${verdict ?? nothing}
    @click=${() => handle(() => reading.choose(row), undefined)}
    @dblclick=${({ target }: Event) => target instanceof HTMLButtonElement || reading.choose(row, true)}
    @keydown=${(event: KeyboardEvent) => handle(() => onKey(reading, row, event), undefined)}
  >
    <span class="rank muted">${lead}</span>
    <div class="source">
      <h3 class="citation" data-author=${source.relation === 'sameWork' ? nothing : (authors[0] ?? nothing)}>${citation}</h3>
      <span class="facts muted">${[authors.join(', '), dateOf(source)].filter(Boolean).join(' · ')}</span>
      ${when(isChosen, () => html`<span class="actions">${actions()}</span>`)}
      ${when(verdict, () => html`<span class="verdict badge">${verdict}</span>`)}
      <span class="kind badge muted ${evidence.strength ?? ''}" title=${evidence.rarity || nothing}>${labelOf(source)}</span>
    </div>
    <p class="passage" lang=${language} dir="auto">${sourceText(source, evidence, isChosen)}</p>
    <p class="why muted">${evidence.summary}${isChosen && evidence.rarity ? html`<br />${evidence.rarity}` : ''}</p>
    ${when(through, (via) => html`<p class="through muted">Window reference: perhaps by way of ${linkTo(via)}</p>`)}
    ${when(copies.length, () => copiesOf(source, isChosen))}
  </li>`;
}

/** `lead` stands before each row. The Tab key enters the page's lists at the chosen row, or else at `first`. */
export const resultList = (reading: Reading, rows: Row[], lead: (row: Row, index: number) => Content, first?: Row) =>
  html`<ol>
    ${repeat(rows, keyOf, (row, index) =>
      resultRow(reading, row, lead(row, index), first !== undefined && keyOf(row) === keyOf(first)),
    )}
  </ol>`;
