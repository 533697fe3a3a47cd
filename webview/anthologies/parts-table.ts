import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { when } from 'lit/directives/when.js';
import type { EditedPart } from '../../src/features/anthologies/api';
import { link } from '../components/controls';
import { screenOnly } from '../components/printed';
import { counted, listed, percent, year as yearLabel } from '../shared/format';
import { ask } from '../shared/host';
import type { Division } from './division';
import { cellInput } from './inputs';

const DOUBTFUL = 0.75;

export function partsTable(division: Division) {
  const columns = [
    'Story',
    division.view.unit === 'page' ? 'Page' : 'Line',
    'Title',
    'Author',
    'Year',
    'Confidence',
    html`<span class="unseen">Remove</span>`,
  ];
  return html`<div>
    <table class="parts">
      <thead>
        <tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
      </thead>
      <tbody>
        ${repeat(
          division.parts,
          (part) => part,
          (part) => rowOf(division, part),
        )}
      </tbody>
    </table>
    ${when(!division.parts.length, () => html`<p class="muted">There are no parts. Choose a place and begin a story there.</p>`)}
    ${offers(division)}
  </div>`;
}

function rowOf(division: Division, part: EditedPart) {
  const { start, title, authors = [], year, setAside } = part;
  const named = (field: string) => `${field} of the part at ${start}`;
  const set = (details: Partial<EditedPart>) => division.describe([part], details);
  const setAuthors = async (typed: string) =>
    set({ authors: (await ask('readCredit', { authors: typed, year: '' })).authors });
  const setYear = async (typed: string) => {
    const { year, fault } = await ask('readCredit', { authors: '', year: typed });
    if (fault) throw new Error(fault);
    set({ year });
  };
  const confidence = setAside ? null : division.confidenceAt(start);
  const cells = [
    html`<input
      type="checkbox"
      aria-label="The part at ${start} is a story"
      title="Untick to set it aside"
      data-printed=${setAside ? 'no' : 'yes'}
      .checked=${live(!setAside)}
      @change=${() => set({ setAside: !part.setAside })}
    />`,
    cellInput(named('Start'), String(start), (typed) => division.move(part, division.placeTyped(typed)), {
      isNumber: true,
    }),
    [
      cellInput(named('Title'), title, (title) => set({ title }), { placeholder: setAside ? 'Set aside' : 'Untitled' }),
      html`<div class="note">${noteOn(division, part)}</div>`,
    ],
    setAside ? nothing : cellInput(named('Author'), authors.join('; '), setAuthors, { placeholder: 'Unknown' }),
    setAside ? nothing : cellInput(named('Year'), String(year ?? ''), setYear, { placeholder: '–' }),
    confidence === null
      ? nothing
      : html`<span class=${confidence < DOUBTFUL ? 'badge warm' : 'muted'}>${percent(Math.min(confidence, 0.99))}</span>`,
    screenOnly(
      link('✕', () => division.remove(part), `Remove the boundary at ${start}, joining this part to the one before`),
    ),
  ];
  const show = () => division.show(part.start);
  const isCurrent = division.at >= start && division.at <= division.endOf(part);
  return html`<tr class=${setAside ? 'aside' : ''} aria-current=${isCurrent} @focusin=${show} @click=${show}>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
}

function noteOn(division: Division, part: EditedPart) {
  if (part.isLost) return html`<span class="error">Its first words have changed. Check where it begins.</span>`;
  const relink = (label: string, sameStory?: false) =>
    screenOnly(link(label, () => division.describe([part], { sameStory })));
  if (part.sameStory === false) return ['Counted apart from any reprint. ', relink('Link it')];
  const files = division.alsoIn.filter(([name]) => name === part.sameStory && !part.setAside).map(([, file]) => file);
  return files.length ? [`Also in ${listed(files)}; counted once. `, relink('Count apart', false)] : nothing;
}

/** The volume's author may be its editor, and its year long after the stories', so they are only ever offered. */
function offers(division: Division) {
  const { authors, year, unit } = division.view;
  const anonymous = division.stories.filter((story) => !story.authors?.length);
  const undated = division.stories.filter((story) => story.year === undefined);
  const lack = (count: number, what: string) => `${counted(count, 'story has', 'stories have')} no ${what}. `;
  const give = (stories: EditedPart[], details: Partial<EditedPart>, label: string) =>
    link(label, () => division.describe(stories, details));
  const given = division.stories.find((story) => story.authors?.length)?.authors;
  const credits = [...new Set([...authors, ...(given ?? [])])]
    .slice(0, 3)
    .map((name) => give(anonymous, { authors: [name] }, `Credit them to ${name}`));
  const dating = year === null ? nothing : give(undated, { year }, `Date them ${yearLabel(year)}, as this edition`);
  return html`<div class="offers" data-printed>
    ${when(unit === 'page', () => html`<p>Word counts lose the order of words: check each suggested title.</p>`)}
    ${when(anonymous.length, () => html`<p>${lack(anonymous.length, 'author')}${credits}</p>`)}
    ${when(undated.length, () => html`<p>${lack(undated.length, 'year')}${dating}</p>`)}
  </div>`;
}
