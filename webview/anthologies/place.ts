import { html, nothing } from 'lit';
import type { PlaceView } from '../../src/features/anthologies/api';
import { separated } from '../components/component';
import { button, controlRow, link } from '../components/controls';
import { fetched } from '../components/fetched';
import { shortened } from '../shared/format';
import { ask } from '../shared/host';
import type { Division } from './division';
import { cellInput } from './inputs';

/** One page's words, or the text around a line, with what can be done to the boundaries there. */
export function placeViewer(division: Division) {
  const { at, parts, view } = division;
  const { file, unit, places } = view;
  const step = (by: number) => () => division.show(places[places.indexOf(division.at) + by] ?? division.at);
  const here = parts.find(({ start }) => start === at);
  const [nearest] = parts.toSorted((a, b) => Math.abs(a.start - at) - Math.abs(b.start - at));
  const name = nearest?.title ? `“${shortened(nearest.title, 24)}”` : `the boundary at ${nearest?.start}`;
  return html`<aside class="place" aria-label="The ${unit} on show" data-printed>
    <div class="turn">
      <h3>${unit === 'page' ? 'Page' : 'Line'}</h3>
      ${cellInput(`Show ${unit}`, String(at), (typed) => division.show(division.placeTyped(typed)), { isNumber: true })}
      ${link('‹ Previous', step(-1))}${link('Next ›', step(1))}
    </div>
    ${controlRow(
      here
        ? button('Remove this boundary', () => division.remove(here))
        : button('Begin a story here', () => division.add(at)),
      !here && nearest !== undefined && button(`Move ${name} here`, () => division.move(nearest, at)),
    )}
    ${fetched(
      [division, at],
      (task) => ask('anthologyPlace', { file, at }, task),
      (place) => shown(place, division),
    )}
  </aside>`;
}

function shown(place: PlaceView, division: Division) {
  if ('lines' in place) {
    return html`<div class="lines">
      ${place.lines.map(
        ({ number, text }) =>
          html`<button type="button" aria-current=${number === division.at} @click=${() => division.show(number)}>
            <span class="muted">${number}</span><span class="passage">${text}</span>
          </button>`,
      )}
    </div>`;
  }
  const { printed, header, footer, words } = place;
  const fact = (name: string, value: string) =>
    value ? html`<p><span class="muted">${name}</span> ${value}</p>` : nothing;
  const counts = words.map(([word, count]) => (count > 1 ? html`${word}<sub class="muted">${count}</sub>` : word));
  return html`<div class="words">
    ${fact('Printed page', String(printed ?? ''))}${fact('Head', header.join(' '))}${fact('Foot', footer.join(' '))}
    <p class="muted">${words.length ? 'Its words, the commonest first:' : 'This page has no words in its body.'}</p>
    <p class="passage">${separated(counts, ' ')}</p>
  </div>`;
}
