import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { when } from 'lit/directives/when.js';
import type { Group, GroupName, ResultsState, Row } from '../../src/extension/intertexts/page';
import { separated } from '../components/component';
import { link } from '../components/controls';
import { counted } from '../shared/format';
import { citedInFull, resultList } from './result-row';
import { askHost, RELATIONS, type Reading } from './state';

const idOf = ({ language, relation }: GroupName) => `${language}-${relation}`;
const MOST_POINTED_TO = 3;

const standingOut = ({ standingOut }: Group) => (standingOut ? `${standingOut} strong or notable` : '');

/** Typed text has no date, so nothing is earlier or later than it. */
const wordingOf = ({ relation }: Group, isTyped: boolean) =>
  isTyped && relation === 'unordered' ? { name: 'Passages', meaning: 'any work' } : RELATIONS[relation];

export function goTo(group: GroupName, rank = 0): HTMLElement | undefined {
  const section = document.getElementById(idOf(group));
  if (!section) return undefined;
  const row = [...section.querySelectorAll<HTMLElement>('.result')].at(rank);
  const top = () => (rank ? row! : section).getBoundingClientRect().top;
  const list = section.parentElement!;
  // Twice, since rows have their true height only once they are in sight. scrollIntoView would move the editor too.
  const scroll = () => list.scrollBy(0, top() - list.getBoundingClientRect().top);
  scroll();
  requestAnimationFrame(scroll);
  row?.focus({ preventScroll: true });
  return row;
}

function pointer(group: Group, isTyped: boolean) {
  const { name, meaning } = wordingOf(group, isTyped);
  const label = html`${name} <span class="count">${group.count}</span>${when(
    group.standingOut,
    () => html`<span class="outstanding" aria-label=${standingOut(group)}> ●${group.standingOut}</span>`,
  )}`;
  return link(label, () => goTo(group), [`In ${meaning}`, standingOut(group)].filter(Boolean).join(': '));
}

/** Every group with its count, in view while the list scrolls. */
export function groupIndex({ groups, target }: ResultsState) {
  const languages = [...new Set(groups.map(({ languageName }) => languageName))];
  return html`<nav aria-label="Groups of results">
    ${languages.map(
      (name) =>
        html`<span class="language"
          ><b>${name}</b>${groups.filter(({ languageName }) => languageName === name).map((group) => pointer(group, !target?.file))}</span
        >`,
    )}
  </nav>`;
}

/** Where the first group has no strong result, those of the others would lie unseen under its ten. */
export function strongBelow({ groups }: ResultsState) {
  const strong = groups.flatMap((group) =>
    group.results.flatMap((result, rank) =>
      result.evidence.strength === 'strong' && group.relation !== 'translations' ? { group, result, rank } : [],
    ),
  );
  if (!strong.length || strong[0].group === groups[0]) return undefined;
  const links = strong
    .slice(0, MOST_POINTED_TO)
    .map(({ group, result, rank }) => link(citedInFull(result), () => goTo(group, rank)?.click()));
  const rest = strong.length - links.length;
  return html`<p class="below"><b>Strong parallels below:</b> ${separated(links, '; ')}${rest ? `, and ${rest} more` : ''}</p>`;
}

export function groupLists(reading: Reading, first?: Row) {
  const { groups, target } = reading.state;
  return repeat(groups, idOf, (group, index) => {
    const { name, meaning } = wordingOf(group, !target?.file);
    const rows = group.results.map((source) => ({ target: target!, source }));
    const searched = group.relation === 'sameWork' ? '' : `${counted(group.works, 'work')} searched`;
    return html`<section id=${idOf(group)} class=${group.relation}>
      <h2>
        ${group.languageName}: ${name.toLowerCase()}
        <span class="muted">${[meaning, searched, group.hasMore && `the best ${group.count}`, standingOut(group)].filter(Boolean).join(' · ')}</span>
      </h2>
      ${resultList(reading, rows, (_, rank) => rank + 1, first)}
      ${when(!rows.length, () => html`<p class="end muted">No passage here is like the selection.</p>`)}
      ${when(group.hasMore, () => html`<p class="end">${link('Show more', () => askHost('showMore', index))}</p>`)}
    </section>`;
  });
}
