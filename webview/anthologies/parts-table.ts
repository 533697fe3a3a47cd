import type { EditedPart } from '../../src/features/anthologies/api';
import { link } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { counted, listed, percent } from '../shared/format';
import { ask } from '../shared/host';
import { printAs, screenOnly } from '../shared/printed';
import type { Division } from './division';
import { cellInput, numberInput } from './inputs';

const DOUBTFUL = 0.75;

export function partsTable(division: Division): HTMLElement {
  const body = h('tbody');
  let rows: ReturnType<typeof rowOf>[] = [];
  division.follow(['layout'], () => {
    rows = division.parts.map((part) => rowOf(division, part));
    fill(
      body,
      rows.map(({ element }) => element),
    );
  });
  division.follow(['layout', 'status', 'place'], () => rows.forEach(({ refresh }) => refresh()));
  const columns = [
    'Story',
    division.view.unit === 'page' ? 'Page' : 'Line',
    'Title',
    'Author',
    'Year',
    'Confidence',
    '',
  ];
  return h(
    'div',
    {},
    h(
      'table',
      { class: 'parts' },
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          columns.map((name) => h('th', { scope: 'col' }, name)),
        ),
      ),
      body,
    ),
    forAllStories(division),
  );
}

function rowOf(division: Division, part: EditedPart) {
  const { start, title, authors = [], year, setAside } = part;
  const named = (field: string) => `${field} of the part at ${start}`;
  const isStory = h('input', {
    type: 'checkbox',
    checked: !setAside,
    'aria-label': `The part at ${start} is a story`,
    title: 'Untick to set it aside',
  });
  isStory.addEventListener('change', () => division.describe([part], { setAside: !isStory.checked }, 'layout'));
  const setAuthors = async (typed: string) =>
    division.describe([part], { authors: (await ask('readCredit', { authors: typed, year: '' })).authors });
  const setYear = async (typed: string) => {
    const { year, fault } = await ask('readCredit', { authors: '', year: typed });
    if (fault) throw new Error(fault);
    division.describe([part], { year });
  };
  const confidence = setAside ? null : division.confidenceAt(start);
  const note = h('div', { class: 'note' });
  const cells = [
    printAs(isStory, () => (setAside ? 'no' : 'yes')),
    numberInput(named('Start'), start, (place) => division.move(part, place)),
    [
      cellInput(
        named('Title'),
        title,
        (typed) => division.describe([part], { title: typed }),
        setAside ? 'Set aside' : 'Untitled',
      ),
      note,
    ],
    !setAside && cellInput(named('Author'), authors.join('; '), setAuthors, 'Unknown'),
    !setAside && cellInput(named('Year'), String(year ?? ''), setYear, '–'),
    confidence !== null &&
      h('span', { class: confidence < DOUBTFUL ? 'badge warm' : 'muted' }, percent(Math.min(confidence, 0.99))),
    screenOnly(
      link('✕', () => division.remove(part), `Remove the boundary at ${start}, joining this part to the one before`),
    ),
  ];
  const element = h(
    'tr',
    { class: setAside ? 'aside' : '' },
    cells.map((cell) => h('td', {}, cell)),
  );
  const show = () => void (division.at !== start && division.show(start));
  element.addEventListener('focusin', show);
  element.addEventListener('click', show);
  let noted: string | undefined;
  const refresh = () => {
    element.ariaCurrent = String(division.at >= start && division.at <= division.endOf(part));
    const facts = JSON.stringify([part.isLost, part.sameStory, division.alsoIn.length]);
    if (noted !== facts) fill(note, noteOn(division, part));
    noted = facts;
  };
  return { element, refresh };
}

function noteOn(division: Division, part: EditedPart) {
  if (part.isLost) return h('span', { class: 'error' }, 'Its first words have changed. Check where it begins.');
  const relink = (sameStory: false | undefined) => () => division.describe([part], { sameStory });
  if (part.sameStory === false)
    return ['Counted apart from any reprint. ', screenOnly(link('Link it', relink(undefined)))];
  const files = division.alsoIn.filter(([name]) => name === part.sameStory && !part.setAside).map(([, file]) => file);
  return (
    files.length > 0 && [`Also in ${listed(files)}; counted once. `, screenOnly(link('Count apart', relink(false)))]
  );
}

/** The volume's author may be its editor, and its year long after the stories', so they are only ever offered. */
function forAllStories(division: Division): HTMLElement {
  const { authors, year, unit } = division.view;
  const offers = screenOnly(h('div', { class: 'offers' }));
  division.follow(['layout', 'status'], () => {
    const anonymous = division.stories.filter((story) => !story.authors?.length);
    const undated = division.stories.filter((story) => story.year === undefined);
    const lack = (count: number, what: string) => `${counted(count, 'story has', 'stories have')} no ${what}. `;
    const give = (stories: EditedPart[], details: Partial<EditedPart>, label: string) =>
      link(label, () => division.describe(stories, details, 'layout'));
    const given = division.stories.find((story) => story.authors?.length)?.authors;
    const choices = [...new Set([...authors, ...(given ?? [])])].slice(0, 3);
    fill(
      offers,
      unit === 'page' && h('p', {}, 'Word counts lose the order of words: check each suggested title.'),
      anonymous.length > 0 &&
        h(
          'p',
          {},
          lack(anonymous.length, 'author'),
          choices.map((name) => [give(anonymous, { authors: [name] }, `Credit them to ${name}`), ' ']),
        ),
      undated.length > 0 &&
        h(
          'p',
          {},
          lack(undated.length, 'year'),
          year !== null && give(undated, { year }, `Date them ${year}, as this edition`),
        ),
    );
  });
  return offers;
}
