import type { PlaceView } from '../../src/features/anthologies/api';
import { button, controlRow, link } from '../shared/controls';
import { fill, h, separated } from '../shared/dom';
import { shortened } from '../shared/format';
import { ask } from '../shared/host';
import { screenOnly } from '../shared/printed';
import { Region } from '../shared/region';
import type { Division } from './division';
import { numberInput } from './inputs';

/** One page's words, or the text around a line, with what can be done to the boundaries there. */
export function placeViewer(division: Division): HTMLElement {
  const { file, unit, places } = division.view;
  const step = (by: number) => division.show(places[places.indexOf(division.at) + by] ?? division.at);
  const number = numberInput(`Show ${unit}`, division.at, (place) => division.show(place));
  const actions = controlRow();
  const content = new Region();

  division.follow(['place'], () => {
    const { at } = division;
    number.value = String(at);
    content.load(async (task) => shown(await ask('anthologyPlace', { file, at }, task), division));
  });
  division.follow(['place', 'layout'], () => {
    const { at, parts } = division;
    const here = parts.find(({ start }) => start === at);
    const [nearest] = parts.toSorted((a, b) => Math.abs(a.start - at) - Math.abs(b.start - at));
    const name = nearest?.title ? `“${shortened(nearest.title, 24)}”` : `the boundary at ${nearest?.start}`;
    fill(
      actions,
      here
        ? button('Remove this boundary', () => division.remove(here))
        : [
            button('Begin a story here', () => division.add(at)),
            nearest && button(`Move ${name} here`, () => division.move(nearest, at)),
          ],
    );
  });
  return screenOnly(
    h(
      'aside',
      { class: 'place', 'aria-label': `The ${unit} on show` },
      h(
        'div',
        { class: 'turn' },
        h('h3', {}, unit === 'page' ? 'Page' : 'Line'),
        number,
        link('‹ Previous', () => step(-1)),
        link('Next ›', () => step(1)),
      ),
      actions,
      content.element,
    ),
  );
}

function shown(place: PlaceView, division: Division): HTMLElement {
  if ('lines' in place) {
    const lines = place.lines.map(({ number, text }) =>
      h(
        'button',
        { type: 'button', 'aria-current': number === division.at, onclick: () => division.show(number) },
        h('span', { class: 'muted' }, number),
        h('span', { class: 'passage' }, text),
      ),
    );
    return h('div', { class: 'lines' }, lines);
  }
  const { printed, header, footer, words } = place;
  const fact = (name: string, value: string) => value && h('p', {}, h('span', { class: 'muted' }, `${name} `), value);
  const counts = words.map(([word, count]) => [word, count > 1 && h('sub', { class: 'muted' }, count)]);
  return h(
    'div',
    { class: 'words' },
    fact('Printed page', String(printed ?? '')),
    fact('Head', header.join(' ')),
    fact('Foot', footer.join(' ')),
    h(
      'p',
      { class: 'muted' },
      words.length ? 'Its words, the commonest first:' : 'This page has no words in its body.',
    ),
    h('p', { class: 'passage' }, separated(counts, ' ')),
  );
}
