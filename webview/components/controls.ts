import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Place } from '../../src/engine/protocol';
import type { ConcordanceInput } from '../../src/extension/concordance/register';
import { act } from '../shared/host';
import '../shared/toolkit';
import { Component, handle, present, type Content, type Handler, type Parts } from './component';

type EventOf<Tag extends keyof HTMLElementTagNameMap> = { currentTarget: HTMLElementTagNameMap[Tag] };

export const button = (label: string, onClick: Handler<void>, appearance: 'primary' | 'secondary' = 'secondary') =>
  html`<vscode-button data-printed appearance=${appearance} @click=${() => handle(onClick, undefined)}
    >${label}</vscode-button
  >`;

/** A button that looks like a link, for use in a sentence or a table. Without `onClick` it is disabled. */
export function link(label: Content, onClick: Handler<void> | undefined, title?: string) {
  const click = (event: Event) => {
    event.stopPropagation();
    handle(onClick!, undefined);
  };
  return html`<button class="link" type="button" title=${title ?? nothing} ?disabled=${!onClick} @click=${click}>${label}</button>`;
}

export const placeLink = (place: Place, label: Content = place.citation) =>
  link(label, () => act('openPlace', place), `Open ${place.citation}`);

export const concordanceLink = (word: string, language: string, more: Partial<ConcordanceInput> = {}) =>
  link(html`<i>${word}</i>`, () => act('concordance', { words: word, language, ...more }), `Concordance of “${word}”`);

/** Controls side by side, wrapping in a narrow panel. */
export const controlRow = (...controls: Parts) => html`<div class="controls">${present(controls)}</div>`;

export function dropdown<Value>(
  label: string,
  choices: readonly (readonly [value: Value, text: string])[],
  value: Value,
  onChange: Handler<Value>,
) {
  const chosen = Math.max(
    0,
    choices.findIndex(([each]) => each === value),
  );
  const texts = choices.map(([, text]) => text);
  const longest = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const change = ({ currentTarget: { selectedIndex } }: EventOf<'vscode-dropdown'>) =>
    selectedIndex !== chosen && handle(onChange, choices[selectedIndex][0]);
  const control = html`<vscode-dropdown
    aria-label=${label}
    .style=${`width: ${Math.min(longest, 36) + 8}ch`}
    @change=${change}
    .value=${String(chosen)}
  >
    ${texts.map((text, index) => html`<vscode-option value=${index} ?selected=${index === chosen}>${text}</vscode-option>`)}
  </vscode-dropdown>`;
  // The toolkit reads an option's text once, so other choices need another control.
  return html`<div class="field" data-printed="${label}: ${texts[chosen]}">
    <span class="label">${label}</span>${keyed(texts.join('\n'), control)}
  </div>`;
}

export function checkbox(label: string, checked: boolean, onChange: Handler<boolean>) {
  // The toolkit also tells of the changes that a redraw makes.
  const change = ({ currentTarget }: EventOf<'vscode-checkbox'>) =>
    currentTarget.checked !== checked && handle(onChange, currentTarget.checked);
  return html`<vscode-checkbox data-printed=${checked ? label : ''} @change=${change} .checked=${checked}
    >${label}</vscode-checkbox
  >`;
}

interface TextOptions {
  placeholder?: string;
  /** In characters. */
  size?: number;
  /** Tell of every keystroke, not only of Enter and of leaving the field. */
  live?: boolean;
  /** More than one makes a text area. */
  lines?: number;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
}

/** What is being typed stays until `value` changes. Wrap it in `keyed` where one field serves several things in turn. */
export function textField(label: string, value: string, onChange: Handler<string>, options: TextOptions = {}) {
  const { placeholder = nothing, size = 24, live, lines = 1, hideLabel } = options;
  // The toolkit names its inner input by the element's content.
  const name = html`<span class=${hideLabel ? 'unseen' : 'label'}>${label}</span>`;
  const tell = ({ currentTarget }: EventOf<'vscode-text-field'>) => handle(onChange, currentTarget.value);
  const [input, change] = live ? [tell, nothing] : [nothing, tell];
  const printed = value && `${label}: ${value}`;
  return lines > 1
    ? html`<vscode-text-area
        data-printed=${printed}
        placeholder=${placeholder}
        cols=${size}
        rows=${lines}
        resize="vertical"
        .value=${value}
        @input=${input}
        @change=${change}
        >${name}</vscode-text-area
      >`
    : html`<vscode-text-field
        data-printed=${printed}
        placeholder=${placeholder}
        size=${size}
        .value=${value}
        @input=${input}
        @change=${change}
        >${name}</vscode-text-field
      >`;
}

interface Bounds {
  min?: number;
  max?: number;
  placeholder?: string;
}

class NumberField extends Component<Bounds & { label: string; value?: number; onChange: Handler<number | undefined> }> {
  private complaint = '';

  private check(typed: string): unknown {
    const { min = -Infinity, max = Infinity, placeholder, onChange } = this.options;
    const text = typed
      .trim()
      .replace('−', '-')
      .replace(/,(?=\d{3}\b)/g, '');
    const valid = text ? /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max : Boolean(placeholder);
    const bounds = `${Number.isFinite(min) ? ` from ${min}` : ''}${Number.isFinite(max) ? ` up to ${max}` : ''}`;
    this.complaint = valid ? '' : `Give a whole number${bounds}.`;
    this.requestUpdate();
    return valid && onChange(text ? Number(text) : undefined);
  }

  override render() {
    const { label, value, placeholder } = this.options;
    return html`<div class="field">
      ${textField(label, String(value ?? ''), (typed) => this.check(typed), { placeholder, size: 7 })}
      <span class="error" role="alert" data-printed ?hidden=${!this.complaint}>${this.complaint}</span>
    </div>`;
  }
}
customElements.define('lectio-number', NumberField);

/** A whole number within bounds. An empty field, allowed where there is a placeholder, gives undefined. */
export const numberField = (
  label: string,
  value: number | undefined,
  onChange: Handler<number | undefined>,
  bounds: Bounds = {},
) => html`<lectio-number .options=${{ label, value, onChange, ...bounds }}></lectio-number>`;
