import { html } from 'lit';
import type { LanguageShare } from '../../src/engine/protocol';
import { counted, listed } from '../shared/format';
import { present, type Parts } from './component';

/** A sentence in place of a result: say what is missing and how to supply it. */
export const notice = (...sentence: Parts) => html`<p class="notice" role="status">${present(sentence)}</p>`;

export const section = (title: string, ...content: Parts) =>
  html`<section>
    <h2>${title}</h2>
    ${present(content)}
  </section>`;

/** Side by side where there is room. */
export const sideBySide = (...parts: Parts) => html`<div class="side-by-side">${present(parts)}</div>`;

/** What is a click away. */
export const details = (title: string, ...content: Parts) =>
  html`<details class="more">
    <summary>${title}</summary>
    ${present(content)}
  </details>`;

/** A sentence on the works in other languages, or nothing. */
export const leftOutSentence = (leftOut: LanguageShare[]): string =>
  leftOut.length
    ? ` Left out: ${listed(leftOut.map(({ works, name }) => `${counted(works, 'work')} in ${name}`))}.`
    : '';
