export type Child = Node | string | number | false | null | undefined | readonly Child[];

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };

/** `style` is an object of CSS properties, since the content security policy forbids style attributes. */
export type Attributes = Listeners & { style?: Record<string, string>; [name: string]: unknown };

function nodesOf(child: Child): (Node | string)[] {
  if (child === false || child === null || child === undefined) return [];
  if (child instanceof Node) return [child];
  return typeof child === 'object' ? child.flatMap(nodesOf) : [String(child)];
}

/** Replaces an element's content. Strings are always text, never markup. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren();
  for (const node of nodesOf(children)) element.append(node);
}

function furnish<Made extends HTMLElement | SVGElement>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  const { style = {}, ...others } = attributes;
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries<unknown>(others)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (typeof value === 'string' || typeof value === 'number') element.setAttribute(name, String(value));
    else if (typeof value === 'boolean' && name.startsWith('aria-')) element.setAttribute(name, String(value));
    else if (value === true) element.setAttribute(name, '');
  }
  fill(element, children);
  return element;
}

/** `h('p', { class: 'muted', onclick }, 'text', child)`. */
export const h = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) => furnish(document.createElement(tag), attributes, children);

export const svg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) => furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const separated = (children: Child[], separator = ', '): Child[] =>
  children.flatMap((child, index) => (index ? [separator, child] : [child]));
