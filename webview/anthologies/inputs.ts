import { h } from '../shared/dom';
import { messageOf } from '../shared/host';
import { printAs } from '../shared/printed';

/** A field for a table's cell. If `onChange` throws, the field stays marked and says why. */
export function cellInput(
  label: string,
  value: string,
  onChange: (typed: string) => unknown,
  placeholder = '',
): HTMLInputElement {
  const input = h('input', { type: 'text', 'aria-label': label, value, placeholder });
  const apply = async () => {
    input.setCustomValidity('');
    try {
      await onChange(input.value.trim());
    } catch (error) {
      input.setCustomValidity(messageOf(error));
      input.reportValidity();
    }
  };
  input.addEventListener('change', () => void apply());
  return printAs(input, () => input.value);
}

export function numberInput(label: string, value: number, onChange: (value: number) => void): HTMLInputElement {
  const input = cellInput(label, String(value), (typed) => {
    if (!/^\d+$/.test(typed)) throw new Error('Give a whole number.');
    onChange(Number(typed));
  });
  input.classList.add('number');
  return input;
}
