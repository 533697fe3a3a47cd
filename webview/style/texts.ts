import type { StyleActions } from '../../src/extension/style/register';
import type { SubjectInfo } from '../../src/style/subjects';
import { link } from '../shared/controls';
import { h, type Child } from '../shared/dom';
import { shortened, year } from '../shared/format';
import { actionsOf } from '../shared/host';

export const styleAction = actionsOf<StyleActions>();

const isAuthor = ({ name, authors }: SubjectInfo) => name === authors[0];
const surnameOf = (name: string) => (name.includes(',') ? name.split(',')[0] : name);

/** `Austen, Jane`, or `Austen: Emma`. */
export const labelOf = (text: SubjectInfo): string =>
  isAuthor(text) || !text.authors.length
    ? text.name
    : `${shortened(text.authors.map(surnameOf).join(' & '), 24)}: ${text.name}`;

export const datedLabel = (text: SubjectInfo): string =>
  text.year === null ? labelOf(text) : `${labelOf(text)} (${year(text.year)})`;

export const withWarning = (text: SubjectInfo, label = text.name): Child => [
  label,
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
