import type { Passage } from '../../src/engine/protocol';
import type { ResultsInput } from '../../src/extension/intertexts/results-view';
import type { PAGE as EARLY_PAGE } from '../../src/extension/intertexts/search';
import type { Link } from '../../src/features/intertexts/api';
import { button, controlRow, link } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { ask, onChange, onShow } from '../shared/host';
import { notice, Region } from '../shared/region';
import { editorTheme, followTheme, paletteProperties } from '../shared/theme';
import { Choices } from './choices';
import { saveResults } from './export';
import { askHost } from './host';
import { markedText } from './marked-text';
import { ResultList } from './result-list';
import '../shared/kit.css';
import './intertexts.css';

const PAGE: typeof EARLY_PAGE = 50;

const target = h('div', { class: 'target' });
const updateReason = h('span');
const update = h(
  'div',
  { class: 'stale', role: 'status', hidden: true },
  updateReason,
  button('Search again', () => search()),
);
const region = new Region(
  notice('Select some lines of a text, or put the cursor in one, then right-click and choose Find Intertexts.'),
);
const results = h('div', { class: 'results' }, update, region.element);
const choices = new Choices(() => search());
const root = h('div', { class: 'intertexts' }, h('aside', {}, choices.element, target), results);
let hasQuery = false;
let list: ResultList | undefined;

function showTarget(passage: Passage, links: Link[]): void {
  const citation = passage.file
    ? link(passage.citation, () => askHost('openTarget', undefined), 'Go to the passage')
    : passage.title;
  fill(target, h('h3', {}, citation), h('p', { class: 'passage' }, markedText(passage, links, 'target')));
}

function search(top: number = PAGE): void {
  if (!hasQuery) return;
  update.hidden = true;
  list = undefined;
  if (top === PAGE) results.scrollTop = 0;
  region.load(async (task) => {
    const found = await askHost('search', { ...choices.options, top }, task);
    showTarget(found.target, []);
    list = new ResultList(found, ({ evidence }) => showTarget(found.target, evidence.links));
    if (!found.complete) void ask('prepareSearch', {}, task).then(() => refresh('A better ranking is ready.'));
    return [
      found.notes.length > 0 && notice(found.notes.join(' ')),
      found.results.length > 0 && list.element,
      controlRow(
        found.results.length === top && button('Show more', () => search(top + PAGE)),
        found.results.length > 0 && button('Save as CSV…', () => saveResults(found, choices.described)),
      ),
    ];
  });
}

/** A list that the reader has begun to work through is not replaced unasked. */
function refresh(reason: string): void {
  if (!list?.hasChoice) return search();
  updateReason.textContent = reason;
  update.hidden = false;
}

document.body.append(root);
followTheme(() => {
  for (const [name, colour] of Object.entries(paletteProperties(editorTheme()))) root.style.setProperty(name, colour);
});
onChange((corpus) => (corpus ? refresh('The texts have changed since this search.') : void list?.showVerdicts()));
onShow<ResultsInput>((input) => {
  hasQuery = input.hasQuery;
  fill(target);
  search();
});
