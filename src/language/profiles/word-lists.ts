/** The words of a list written with spaces between them. */
export const wordsOf = (list: string): string[] => list.trim().split(/\s+/);

/** The rows of a table written with commas between rows and spaces within them. */
export const rowsOf = (table: string): string[][] => table.split(',').map(wordsOf);

/** From each word of a row to the first word of that row. */
export const headsOf = (table: string): Map<string, string> =>
  new Map(rowsOf(table).flatMap((row) => row.map((word) => [word, row[0]])));

export const withoutAccents = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');
