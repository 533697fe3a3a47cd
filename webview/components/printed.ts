import { html } from 'lit';
import { Component, elementOf, type Content } from './component';

/** Left out of the saved report. */
export const screenOnly = (content: Content) => html`<span class="screen-only" data-printed>${content}</span>`;

export async function printedChildren(parent: Node): Promise<Node[]> {
  const copies: Node[] = [];
  for (const child of [...parent.childNodes]) copies.push(...(await printed(child)));
  return copies;
}

/** A copy that needs no script. An element's `data-printed` is the text that stands for it, if any. */
export async function printed(node: Node): Promise<Node[]> {
  if (node instanceof Comment) return [];
  if (!(node instanceof HTMLElement)) return [node.cloneNode(true)];
  const text = node.dataset.printed;
  if (node.hidden || text === '') return [];
  if (text) return [elementOf(html`<span class="muted">${text}</span>`)];
  if (node instanceof Component) {
    await node.updateComplete;
    const form = node.printedForm && elementOf(html`<div>${await node.printedForm()}</div>`);
    return printedChildren(form ?? node);
  }
  const copy = node instanceof HTMLButtonElement ? document.createElement('span') : (node.cloneNode() as HTMLElement);
  if (copy instanceof HTMLDetailsElement) copy.open = true;
  copy.append(...(await printedChildren(node)));
  return [copy];
}
