import type { Dated } from '../../src/engine/protocol';

const UNKNOWN = '–';
type Maybe = number | null | undefined;

const known = (format: (value: number) => string, value: Maybe) =>
  typeof value === 'number' && Number.isFinite(value) ? format(value).replace('-', '−') : UNKNOWN;

const formats = new Map<number, Intl.NumberFormat>();

function withDecimals(digits: number): Intl.NumberFormat {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: 'negative' } as const;
  if (!formats.has(digits)) formats.set(digits, new Intl.NumberFormat('en', options));
  return formats.get(digits)!;
}

export const decimal = (value: Maybe, digits = 2): string => known((each) => withDecimals(digits).format(each), value);

/** `12,345`. */
export const whole = (value: Maybe): string => decimal(value, 0);

/** Three significant digits, for a number of any size. */
export const significant = (value: Maybe): string =>
  known(
    (each) =>
      each.toLocaleString('en', Math.abs(each) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }),
    value,
  );

/** 0.123 is `12%`. */
export const percent = (share: Maybe, digits = 0): string => known((each) => `${decimal(100 * each, digits)}%`, share);

export const pValue = (p: Maybe): string => known((each) => (each < 0.001 ? '< 0.001' : decimal(each, 3)), p);

/** −19 is `19 BCE`. There is no year 0: an axis that passes through it shows 1 CE. */
export const year = (value: Maybe): string =>
  known((each) => {
    const rounded = Math.round(each);
    if (rounded < 0) return `${-rounded} BCE`;
    return rounded < 100 ? `${rounded || 1} CE` : String(rounded);
  }, value);

export const dateOf = ({ date }: Dated): string =>
  date ? `${date.kind === 'edition' ? 'edition of ' : ''}${year(date.year)}` : '';

export function yearSpan(first: number, last: number): string {
  if (year(first) === year(last)) return year(first);
  if (first < 0 && last >= 0) return `${year(first)}–${Math.round(last) || 1} CE`;
  return `${parseInt(year(first))}–${year(last)}`;
}

/** For Plot's `x` or `y`: whole years, with no thousands separator. */
export const yearAxis = { label: null, tickFormat: (value: number) => (Number.isInteger(value) ? year(value) : '') };

/** `1 work`, `1,200 works`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;

/** `a, b and c`. */
export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

export const shortened = (text: string, length: number): string =>
  [...text].length > length
    ? `${[...text]
        .slice(0, length - 1)
        .join('')
        .trimEnd()}…`
    : text;
