import { UserError } from '../base/user-error';

/** One condition of a subcorpus filter, such as `genre=epic|lyric`. */
export interface Condition {
  column: string;
  /** `~` is "contains". */
  test: '=' | '~' | '<' | '<=' | '>' | '>=';
  isNegated: boolean;
  /** Any one will do. An empty one stands for "not known". */
  values: string[];
}

const SIGNS: Record<string, string> = {
  '≤': '<=',
  '≥': '>=',
  '=<': '<=',
  '=>': '>=',
  '≠': '!=',
  '<>': '!=',
  '==': '=',
};

/** One of the alternatives, in quotation marks if it has a sign in it. */
const VALUE = /(?<=^|\|)(?: *"((?:[^"]|"")*)" *(?=\||$)|([^|]*))/g;

export function readCondition(written: string): Condition {
  // By themselves, “1850 to 1899” and “<1900” speak of years.
  if (/^\s*(from |between )?-?\d[^=<>~]*$/i.test(written)) return readCondition(`year=${written}`);
  if (/^\s*[<>≤≥]/.test(written)) return readCondition(`year${written}`);
  const [, column, typed, value] =
    /^\s*([^=<>!~≤≥≠]*?)\s*(<>|[<>=]=|=[<>]|!?[=~]|[<>≤≥≠])\s*(.*?)\s*$/s.exec(written) ?? [];
  if (!column) throw new UserError('Write a column, a sign and a value, as in year<1900 or genre=epic.');
  const sign = SIGNS[typed] ?? typed;
  const test = sign.replace('!', '') as Condition['test'];
  if (!value && test !== '=') throw new UserError(`A value must follow ${typed}.`);
  const values = Array.from(value.matchAll(VALUE), ([, quoted, bare]) => {
    if (/(,|&|\band\b|\bor\b) *[\w ]+[=<>]/i.test(bare ?? '')) throw new UserError('Give each condition by itself.');
    return quoted?.replaceAll('""', '"') ?? bare.trim().replace(/^'(.*)'$/, '$1');
  });
  return { column, test, isNegated: sign.startsWith('!'), values };
}

const quote = (value: string) => (/^'|["|=<>~]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);

export const writeCondition = (column: string, sign: string, values: string[]): string =>
  `${column}${sign}${values.map(quote).join('|')}`;
