import { html, nothing } from 'lit';
import type { StyleActions } from '../../src/extension/style/register';
import type { SubjectInfo } from '../../src/features/style/api';
import type { Content, Handler } from '../components/component';
import { link } from '../components/controls';
import { shortened, year } from '../shared/format';
import { actionsOf } from '../shared/host';

export const styleAction = actionsOf<StyleActions>();

const SHORT = 28;

const isAuthor = ({ id, authors }: SubjectInfo) => id === authors[0];

/** `Jane Austen`, or `Austen: Emma`. */
export const labelOf = (text: SubjectInfo): string =>
  isAuthor(text) || !text.surnames ? text.name : `${shortened(text.surnames, 24)}: ${text.name}`;

/** A work that is only placed by its author's life has no year to show. */
export const ownYear = (text: SubjectInfo): number | null =>
  isAuthor(text) || text.yearFrom === 'works' ? text.year : null;

export const datedLabel = (text: SubjectInfo): string =>
  ownYear(text) === null ? labelOf(text) : `${labelOf(text)} (${year(text.year)})`;

/** For a crowded figure. Where a title would be cut, its year tells more than its beginning. */
export function shortLabel(text: SubjectInfo): string {
  const label = labelOf(text);
  const isDated = !isAuthor(text) && text.surnames && ownYear(text) !== null;
  return label.length > SHORT && isDated
    ? `${shortened(text.surnames, SHORT - 6)}, ${year(text.year)}`
    : shortened(label, SHORT);
}

/** An author with several works is asked about. */
export const openText = (text: SubjectInfo, language: string) =>
  styleAction('openText', { language, unit: isAuthor(text) ? 'authors' : 'works', ids: [text.id] });

export const textLink = (text: SubjectInfo, language: string, label = text.name) =>
  link(label, () => openText(text, language), isAuthor(text) ? `Open a work by ${text.name}` : `Open ${text.name}`);

export const withWarning = (text: SubjectInfo, language: string): Content => [
  textLink(text, language, labelOf(text)),
  text.short ? html` <span class="badge" title="Too few words for the result to be trusted">short</span>` : nothing,
];

/** A link that lets the reader pick one of some texts by typing. */
export function chooser(
  label: string,
  among: () => SubjectInfo[] | Promise<SubjectInfo[]>,
  onChoose: Handler<SubjectInfo>,
) {
  const choose = async () => {
    const texts = await among();
    const index = await styleAction('choose', texts.map(datedLabel));
    if (index !== null) onChoose(texts[index]);
  };
  return link(label, choose, 'Choose another');
}
