import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { messageOf } from '../shared/host';

interface Options {
  placeholder?: string;
  isNumber?: boolean;
}

/** A field for a table's cell. If `onChange` throws, the field stays marked and says why. */
export function cellInput(label: string, value: string, onChange: (typed: string) => unknown, options: Options = {}) {
  const apply = async ({ currentTarget }: Event) => {
    const input = currentTarget as HTMLInputElement;
    try {
      await onChange(input.value.trim());
    } catch (error) {
      input.setCustomValidity(messageOf(error));
      input.title = messageOf(error);
      input.reportValidity();
    }
  };
  return html`<input
    type="text"
    class=${options.isNumber ? 'number' : ''}
    aria-label=${label}
    placeholder=${options.placeholder ?? ''}
    data-printed=${value}
    .value=${value}
    ${ref((input) => input && forgetComplaintIfSaved(input as HTMLInputElement, value))}
    @input=${({ currentTarget }: Event) => forgetComplaint(currentTarget as HTMLInputElement)}
    @change=${apply}
  />`;
}

function forgetComplaint(input: HTMLInputElement): void {
  input.setCustomValidity('');
  input.title = '';
}

/** A field that shows what is saved has nothing to complain of. */
const forgetComplaintIfSaved = (input: HTMLInputElement, saved: string) =>
  input.value === saved && forgetComplaint(input);
