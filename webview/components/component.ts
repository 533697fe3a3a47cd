import { LitElement, render, type nothing, type TemplateResult } from 'lit';
import type { DirectiveResult } from 'lit/directive.js';

/** What a template may hold. Strings are always text. Lit would print `false`, so choose with `when`. */
export type Content =
  | TemplateResult
  | DirectiveResult<never>
  | Node
  | string
  | number
  | typeof nothing
  | null
  | undefined
  | readonly Content[];

/** For a list of parts, some of them `condition && part`. */
export type Parts = readonly (Content | false)[];
export const present = (parts: Parts): Content[] => parts.filter((part): part is Content => part !== false);

export const separated = (parts: readonly Content[], separator = ', '): Content[] =>
  parts.flatMap((part, index) => (index ? [separator, part] : [part]));

/** Draws its `options`. It has no shadow root, so that one style sheet serves the panel and the saved report. */
export class Component<Options> extends LitElement {
  static override properties = { options: { attribute: false } };
  declare options: Options;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Its content in the saved report, if that is not simply a copy of its elements. */
  printedForm?(): Content | Promise<Content>;
}

let draw: (() => void) | undefined;
let isDue = false;

/** Draws the panel from its state again. The shared controls call this after their handlers. */
export function redraw(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw?.();
  });
}

/** Makes `view` the whole panel. `Page` does this for a report. */
export function mount(view: () => Content): void {
  draw = () => render(view(), document.body);
  redraw();
}

/** A handler may change the state, at once or later. If it fails, the editor shows why. */
export type Handler<Value> = (value: Value) => unknown;

export function handle<Value>(handler: Handler<Value>, value: Value): void {
  redraw();
  const outcome = handler(value);
  if (outcome instanceof Promise) void outcome.finally(redraw);
}

/** A template's element, drawn once and apart from the page, without Lit's markers. */
export function elementOf<Made extends Element>(content: Content): Made {
  const holder = document.createElement('div');
  render(content, holder);
  const comments = document.createNodeIterator(holder, NodeFilter.SHOW_COMMENT);
  for (let comment; (comment = comments.nextNode());) (comment as Comment).remove();
  return holder.firstElementChild as Made;
}
