import type { Span } from '../../language/span';

export const spansOf = (text: string, pattern: RegExp, from = 0): Span[] =>
  Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    start: from + index,
    end: from + index + found.length,
  }));

/** In order, with those that touch made one. */
export function unite(spans: Span[]): Span[] {
  const united: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = united.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) united.push({ start, end });
  }
  return united;
}
