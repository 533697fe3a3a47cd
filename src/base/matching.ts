/** A quick pick is sent no more rows at a time, however large the corpus. */
const MOST_MATCHES = 300;

export interface Matches<Item> {
  items: Item[];
  /** Of which `items` are the first. */
  count: number;
}

/** The items whose text holds every typed word, in either case. */
export function firstMatches<Item>(all: readonly Item[], typed: string, textOf: (item: Item) => string): Matches<Item> {
  const words = typed.toLowerCase().match(/[^\s,:·]+/g) ?? [];
  const holdsAll = (text: string) => words.every((word) => text.includes(word));
  const found = words.length ? all.filter((item) => holdsAll(textOf(item).toLowerCase())) : all;
  return { items: found.slice(0, MOST_MATCHES), count: found.length };
}
