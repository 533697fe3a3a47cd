import type { Place } from '../../src/engine/protocol';
import { h, type Child } from './dom';
import { act } from './host';
import { printAs, screenOnly } from './printed';
import './toolkit';

/** A handler may be async: if it fails, the editor shows why. */
type Handler<Value> = (value: Value) => unknown;

export const button = (label: string, onClick: Handler<void>, appearance: 'primary' | 'secondary' = 'secondary') =>
  screenOnly(h('vscode-button', { appearance, onclick: () => void onClick() }, label));

/** A button that looks like a link, for use in a sentence or a table. */
export function link(label: Child, onClick: Handler<void>, title?: string): HTMLButtonElement {
  const onclick = (event: Event) => {
    event.stopPropagation();
    void onClick();
  };
  return h('button', { class: 'link', type: 'button', title, onclick }, label);
}

export const placeLink = (place: Place, label: Child = place.citation) =>
  link(label, () => act('openPlace', place), `Open ${place.citation}`);

export const concordanceLink = (word: string, language: string) =>
  link(h('i', {}, word), () => act('concordance', { words: word, language }), `Concordance of “${word}”`);

/** Controls side by side, wrapping in a narrow panel. */
export const controlRow = (...controls: Child[]) => h('div', { class: 'controls' }, controls);

function labelled(label: string, control: HTMLElement, valueText: () => string): HTMLElement {
  const field = h(
    'div',
    { class: 'field' },
    h('span', { class: 'label', onclick: () => control.focus() }, label),
    control,
  );
  return printAs(field, () => valueText() && h('span', { class: 'muted' }, `${label}: ${valueText()}`));
}

export function dropdown<Value>(
  label: string,
  choices: readonly (readonly [value: Value, text: string])[],
  value: Value,
  onChange: Handler<Value>,
): HTMLElement {
  let chosen = Math.max(
    0,
    choices.findIndex(([each]) => each === value),
  );
  const options = choices.map(([, text], index) =>
    h('vscode-option', { value: index, selected: index === chosen }, text),
  );
  const longest = choices.reduce((most, [, text]) => Math.max(most, text.length), 0);
  const control = h(
    'vscode-dropdown',
    { 'aria-label': label, style: { width: `${Math.min(longest, 36) + 8}ch` } },
    options,
  );
  control.addEventListener('change', () => {
    if (control.selectedIndex === chosen) return;
    chosen = control.selectedIndex;
    void onChange(choices[chosen][0]);
  });
  return labelled(label, control, () => choices[chosen]?.[1] ?? '');
}

export function checkbox(label: string, checked: boolean, onChange: Handler<boolean>): HTMLElement {
  const control = h('vscode-checkbox', { checked }, label);
  control.addEventListener('change', () => control.checked !== checked && void onChange((checked = control.checked)));
  return printAs(control, () => checked && h('span', { class: 'muted' }, label));
}

interface TextOptions {
  placeholder?: string;
  /** In characters. */
  size?: number;
  /** Tell of every keystroke, not only of Enter and of leaving the field. */
  live?: boolean;
  /** More than one makes a text area. */
  lines?: number;
}

export function textField(label: string, value: string, onChange: Handler<string>, options: TextOptions = {}) {
  const { placeholder, size = 24, live, lines = 1 } = options;
  // The toolkit names its inner input by the element's content.
  const name = h('span', { class: 'label' }, label);
  const control =
    lines > 1
      ? h('vscode-text-area', { value, placeholder, cols: size, rows: lines, resize: 'vertical' }, name)
      : h('vscode-text-field', { value, placeholder, size }, name);
  control.addEventListener(live ? 'input' : 'change', () => void onChange(control.value));
  return printAs(control, () => control.value && h('span', { class: 'muted' }, `${label}: ${control.value}`));
}

/** A whole number within bounds. An empty field, allowed where there is a placeholder, gives undefined. */
export function numberField(
  label: string,
  value: number | undefined,
  onChange: Handler<number | undefined>,
  { min = -Infinity, max = Infinity, placeholder }: { min?: number; max?: number; placeholder?: string } = {},
): HTMLElement {
  const complaint = h('span', { class: 'error', role: 'alert' });
  const bounds = [Number.isFinite(min) ? ` from ${min}` : '', Number.isFinite(max) ? ` up to ${max}` : ''].join('');
  const check = (typed: string) => {
    const text = typed
      .trim()
      .replace('−', '-')
      .replace(/,(?=\d{3}\b)/g, '');
    const valid = text ? /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max : Boolean(placeholder);
    complaint.textContent = valid ? '' : `Give a whole number${bounds}.`;
    return valid && onChange(text ? Number(text) : undefined);
  };
  return h(
    'div',
    { class: 'field' },
    textField(label, String(value ?? ''), check, { placeholder, size: 7 }),
    complaint,
  );
}
