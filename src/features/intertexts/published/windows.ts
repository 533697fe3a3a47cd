import type { Span } from '../../../language/span';
import type { WordTable } from '../../../language/word-table';

/** As in the authors' own program, a window's characters are the letters of its words, without spaces or stops. */
export const QUERY_LETTERS = 500;
export const SOURCE_LETTERS = 1000;

/** Widens `centre` by a word to each side in turn, until it has enough letters or fills `limits`. */
export function windowAround(centre: Span, limits: Span, letters: number, forms: Uint32Array, table: WordTable): Span {
  const { offsets } = table.packed();
  const lengthOf = (token: number) => offsets[forms[token] + 1] - offsets[forms[token]];
  let { start, end } = centre;
  let size = 0;
  for (let token = start; token < end; token++) size += lengthOf(token);
  while (size < letters && (start > limits.start || end < limits.end)) {
    if (start > limits.start) size += lengthOf(--start);
    if (end < limits.end) size += lengthOf(end++);
  }
  return { start, end };
}
