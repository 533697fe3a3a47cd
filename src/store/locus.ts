import type { Span } from '../language/span';
import type { IndexedDocument } from './document';

/** The lines that a citation such as `2.110-4` covers. */
function rangeIn(label: string): { book: string; first: number; last: number; lastLabel: string } | undefined {
  const [, book, from, to] = /^(.*?)(\d+)-(\d+)$/.exec(label) ?? [];
  if (!from) return undefined;
  const last = Number(from.slice(0, -to.length) + to);
  return { book, first: Number(from), last, lastLabel: `${book}${last}` };
}

/** `2` for `2.626`, `Job 3` for `Job 3.17`, and `ch. 3` for `ch. 3, p. 45`. `123` and `p. 45` name no book. */
export const bookOf = (locus: string | null): string | undefined =>
  /^(.+)(?=, [^“”]+$)|^(.+?)(?=\.[^\s”])/.exec(locus ?? '')?.[0];

const PLURALS: Record<string, string> = { 'p. ': 'pp. ', 'para. ': 'paras. ' };

/** `2.626` to `2.631` is `2.626–631`, and `p. 4` to `p. 5` is `pp. 4–5`. */
function locusRange(first: string, last: string): string {
  if (first === last) return first;
  first = first.replace(/(?<=\d)-\d+$/, '');
  last = rangeIn(last)?.lastLabel ?? last;
  const name = first.slice(0, first.lastIndexOf(' ') + 1);
  const shared = [first.slice(0, first.lastIndexOf('.') + 1), name]
    .filter((start) => start.length >= name.length && !first.endsWith('”'))
    .find((start) => last.startsWith(start) && !last.slice(start.length).includes(' '));
  if (shared === undefined) return `${first} – ${last}`;
  return `${name.replace(/\b(p|para)\. $/, (unit) => PLURALS[unit])}${first.slice(name.length)}–${last.slice(shared.length)}`;
}

/** `2.` and 626 for `2.626`. */
function lineOf(label: string): { book: string; line: number } | undefined {
  const [, book, line] = /^(.*\D|)(\d+)$/.exec(label) ?? [];
  return line && !book.endsWith('-') ? { book, line: Number(line) } : undefined;
}

/** One citation for all of `loci`. Lines that an editor has transposed are put in order: `1.2–3, 5`. */
export function citeLoci(all: string[]): string {
  // A heading or a stage direction has only the citation of the scene whose lines lie beside it.
  const isPartOf = (outer: string, label = '') => label.startsWith(`${outer}.`) || label.startsWith(`${outer},`);
  const loci = all.filter((label, at) => !isPartOf(label, all[at + 1]) && !isPartOf(label, all[at - 1]));
  if (!loci.length) return '';
  const lines = loci.map(lineOf).filter((each) => each !== undefined);
  const { book } = lines[0] ?? {};
  const isTransposed =
    lines.length === loci.length &&
    lines.every((each) => each.book === book) &&
    lines.some(({ line }, at) => line < lines[at - 1]?.line);
  if (!isTransposed) return locusRange(loci[0], loci.at(-1)!);
  const numbers = new Set(lines.map(({ line }) => line).sort((a, b) => a - b));
  const [firsts, lasts] = [-1, 1].map((step) => [...numbers].filter((line) => !numbers.has(line + step)));
  return book + firsts.map((first, at) => locusRange(`${first}`, `${lasts[at]}`)).join(', ');
}

/** Case, spaces and stops are as people happen to type them. */
const piecesOf = (locus: string) =>
  locus
    .toLowerCase()
    .replace(/\b(p)p\b|\b(para)s\b/g, '$1$2')
    .split(/[\s.,:“”"]+/)
    .filter(Boolean);

/** Whether a label is `wanted` or a part of it, as `2.626` is of `2`, and `17a` of `17`. */
function isWithin(wanted: string[], label: string[]): boolean {
  const last = wanted.length - 1;
  if (!wanted.every((piece, at) => piece === label[at] || at === last) || label[last] === undefined) return false;
  const [own, range] = [label[last], rangeIn(label[last])];
  return (
    own === wanted[last] || Boolean(range && Number(wanted[last]) >= range.first && Number(wanted[last]) <= range.last)
  );
}

/** The first run of labels that fit, by the strictest test that any passes. */
function find(wanted: string[], labels: string[][], from = 0): Span | undefined {
  const tests = [
    (label: string[]) => isWithin(wanted, label),
    (label: string[]) =>
      isWithin(
        wanted,
        label.map((piece) => piece.replace(/(?<=\d)[a-z]$/, '')),
      ),
    // A page needs no chapter, nor even its “p.”.
    (label: string[]) => label.at(-2) === 'p' && wanted.length <= 2 && isWithin(wanted, label.slice(-wanted.length)),
  ];
  for (const fits of tests) {
    const start = labels.findIndex((label, at) => at >= from && fits(label));
    if (start < 0) continue;
    let end = start + 1;
    while (end < labels.length && fits(labels[end])) end++;
    return { start, end };
  }
  return undefined;
}

/** The text that a typed citation such as `2.626-31`, `Job 3.17` or `pp. 45-46` names, in whatever order its lines stand. */
export function spanOfLocus(document: IndexedDocument, locus: string): Span | undefined {
  const offsets = document.locusOffsets();
  const written = Array.from(offsets, (_, index) => document.locusLabel(index));
  const labels = written.map(piecesOf);
  const [from, to = from] = (written.includes(locus) ? [locus] : locus.split(/\s*[-–]\s*/)).map(piecesOf);
  const last = [...from.slice(0, -to.length), ...to];
  const [a, b] = [from.at(-1) ?? '', last.at(-1) ?? ''];
  const inOneBook = from.slice(0, -1).join() === last.slice(0, -1).join() && /^\d+,\d+$/.test(`${a},${b}`);
  // 626-31 is short for 626-631.
  if (inOneBook && b.length < a.length) last[last.length - 1] = a.slice(0, -b.length) + b;
  const first = from.length && last.length ? find(from, labels) : undefined;
  const final = first && (find(last, labels, first.start) ?? (inOneBook ? find(last, labels) : undefined));
  if (!first || !final || (inOneBook && Number(last.at(-1)) < Number(a))) return undefined;
  let [start, end] = [Math.min(first.start, final.start), Math.max(first.end, final.end)];
  // The lines between may have been moved outside the two ends.
  const isWanted = (label: string[]) =>
    inOneBook &&
    label.slice(0, -1).join() === from.slice(0, -1).join() &&
    Number(label.at(-1)) > Number(a) &&
    Number(label.at(-1)) < Number(last.at(-1));
  const seen = new Set(written.slice(start, end));
  labels.forEach((label, at) => {
    if (!isWanted(label) || seen.has(written[at])) return;
    seen.add(written[at]);
    [start, end] = [Math.min(start, at), Math.max(end, at + 1)];
  });
  return { start: offsets[start], end: offsets[end] ?? document.stored.body.end };
}
