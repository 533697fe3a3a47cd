import { fill, h, type Child } from './dom';

const forms = new WeakMap<Node, () => Child | Promise<Child>>();

/** Says what stands for an interactive element in the saved report. */
export function printAs<Made extends Node>(element: Made, form: () => Child | Promise<Child>): Made {
  forms.set(element, form);
  return element;
}

export const screenOnly = <Made extends Node>(element: Made): Made => printAs(element, () => null);

export async function printedChildren(parent: Node): Promise<Child[]> {
  const copies: Child[] = [];
  for (const child of [...parent.childNodes]) copies.push(await printed(child));
  return copies;
}

/** A copy that needs no script. */
export async function printed(node: Node): Promise<Child> {
  const form = forms.get(node);
  if (form) return form();
  if (!(node instanceof HTMLElement)) return node.cloneNode(true);
  if (node.hidden) return null;
  const copy = node instanceof HTMLButtonElement ? h('span') : (node.cloneNode() as HTMLElement);
  if (copy instanceof HTMLDetailsElement) copy.open = true;
  fill(copy, await printedChildren(node));
  return copy;
}
