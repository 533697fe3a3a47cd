import type { StyleActions } from '../../src/extension/style/register';
import type { SubjectInfo } from '../../src/features/style/api';
import { link } from '../shared/controls';
import { h, type Child } from '../shared/dom';
import { shortened, year } from '../shared/format';
import { actionsOf } from '../shared/host';

export const styleAction = actionsOf<StyleActions>();

const isAuthor = ({ id, authors }: SubjectInfo) => id === authors[0];

/** `Jane Austen`, or `Austen: Emma`. */
export const labelOf = (text: SubjectInfo): string =>
  isAuthor(text) || !text.surnames ? text.name : `${shortened(text.surnames, 24)}: ${text.name}`;

/** A work that is only placed by its author's life has no year to show. */
export const ownYear = (text: SubjectInfo): number | null =>
  isAuthor(text) || text.yearFrom === 'works' ? text.year : null;

export const datedLabel = (text: SubjectInfo): string =>
  ownYear(text) === null ? labelOf(text) : `${labelOf(text)} (${year(text.year)})`;

export const withWarning = (text: SubjectInfo): Child => [
  text.name,
  text.short && [' ', h('span', { class: 'badge', title: 'Too few words for the result to be trusted' }, 'short')],
];

/** A link that lets the reader pick one of `texts` by typing. */
export function chooser(label: string, texts: SubjectInfo[], onChoose: (text: SubjectInfo) => void): HTMLElement {
  const choose = async () => {
    const index = await styleAction('choose', texts.map(datedLabel));
    if (index !== null) onChoose(texts[index]);
  };
  return link(label, choose, 'Choose another');
}
