import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { when } from 'lit/directives/when.js';
import type { ResultsState } from '../../src/extension/intertexts/page';
import { mount, present, redraw, type Content } from '../components/component';
import { button, link } from '../components/controls';
import { notice } from '../components/layout';
import { percent } from '../shared/format';
import { onNews, onShow } from '../shared/host';
import { editorTheme, followTheme, paletteStyle } from '../shared/theme';
import { aside } from './aside';
import { byLine } from './by-line';
import { saveResults } from './export';
import { goTo, groupIndex, groupLists, strongBelow } from './groups';
import { askHost, focusChosen, Reading } from './state';
import '../shared/kit.css';
import './intertexts.css';

const HOW_TO_BEGIN =
  'Select some lines of a text, or put the cursor in one, then right-click and choose Find Intertexts.';

let reading: Reading | undefined;
let palette = '';

const banner = (sentence: string, ...buttons: Content[]) =>
  html`<div class="stale" role="status"><span>${sentence}</span>${buttons}</div>`;

/** What is being waited for. */
function waiting({ progress }: ResultsState): Content {
  if (!progress) return undefined;
  const { message, fraction } = progress;
  return html`<span class="waiting muted" role="status"
    >${message}… ${fraction === undefined ? '' : percent(fraction)} ${link('Stop', () => askHost('stop', undefined))}</span
  >`;
}

function results(reading: Reading) {
  const { state, rows } = reading;
  const { groups, lines, notes, failure, stale, encoder, progress } = state;
  const isComplete = state.complete && !progress;
  const first = rows.some((row) => reading.isChosen(row)) ? undefined : rows[0];
  const sentences = [
    ...notes,
    ...(encoder === 'used' ? ['The sentence encoder has reranked the best English results.'] : []),
  ];
  return html`<div class="results" data-complete=${isComplete}>
    <header>
      ${when(groups.length, () => groupIndex(state))}
      ${when(lines.length, () => html`<span class="muted">Choose a parallel, then press A to accept it or R to reject it.</span>`)}
      ${waiting(state)}
      ${when(rows.length && groups.length, () => link('Save as CSV…', () => saveResults(state)))}
      ${when(lines.length, () => link('Export apparatus…', () => askHost('exportApparatus', undefined)))}
    </header>
    ${when(stale, (reason) =>
      banner(
        reason,
        button('Search again', () => askHost('searchAgain', undefined)),
      ),
    )}
    ${keyed(
      state.serial,
      html`<div class="list">
        ${present([
          encoder === 'offered' &&
            banner(
              'A sentence encoder would put these results in a better order. It is downloaded once (90 MB), and your texts stay on this computer.',
              button('Download', () => askHost('downloadEncoder', undefined), 'primary'),
              button('No, thanks', () => askHost('declineEncoder', undefined)),
            ),
          !state.serial && notice(HOW_TO_BEGIN),
          failure !== null && notice(failure),
          sentences.length > 0 && notice(sentences.join(' ')),
          strongBelow(state),
        ])}
        ${state.isByLine ? byLine(reading, first) : groupLists(reading, first)}
      </div>`,
    )}
  </div>`;
}

function showChanges(reading: Reading, { groups, lines, notebook, openAt }: Partial<ResultsState>): void {
  if (groups ?? lines ?? notebook) void reading.loadVerdicts();
  redraw();
  if (openAt) queueMicrotask(() => goTo(openAt)?.click());
}

mount(() => reading && html`<div class="intertexts" .style=${palette}>${aside(reading)}${results(reading)}</div>`);
followTheme(() => {
  palette = paletteStyle(editorTheme());
  redraw();
});
// When the editor gives the focus back after a prompt, it goes to the page and not to the row that had it.
addEventListener('focus', () => {
  if (document.activeElement === document.body) focusChosen();
});
onNews<Partial<ResultsState>>((changes) => {
  if (!reading) return;
  Object.assign(reading.state, changes);
  if (changes.serial) reading = new Reading(reading.state);
  showChanges(reading, changes);
});
onShow<ResultsState>((state) => showChanges((reading = new Reading(state)), state));
