import type { Span } from '../../language/span';
import type { Locus } from '../model';
import { numberInHeading } from './heading-numbers';
import { citeDivisions, type Division } from './outline';

export interface Layout {
  divisions?: Division[];
  /** Where each heading begins. */
  headings?: { offset: number }[];
  /** With the number that is printed on each. */
  pages?: Locus[];
}

const LONGEST_HEADING = 80;
/** In characters. Numbered divisions that are shorter than this on average are citation enough. */
const SHORT_DIVISION = 2500;
/** Pages are cited if their marks are closer than this on average, in characters. A stray one or two are not. */
const LONGEST_PAGE = 15_000;
const RANKS = ['vol.', 'pt.', 'bk.', 'act'];

function paragraphsOf(text: string): Span[] {
  const paragraphs = [];
  let start = 0;
  for (const { index, 0: gap } of text.matchAll(/\n\s*\n/g)) {
    paragraphs.push({ start, end: index });
    start = index + gap.length;
  }
  return [...paragraphs, { start, end: text.length }];
}

/** Headings that are only typed as such: short paragraphs like “Chapter 3”. */
function typedHeadings(text: string, paragraphs: Span[]): Division[] {
  return paragraphs.flatMap(({ start, end }) => {
    const title = end - start <= LONGEST_HEADING ? text.slice(start, end) : '';
    const kind = /^\S+ \S+$|[^.?!,”"]$|^\P{Ll}+$/u.test(title) ? numberInHeading(title)?.kind : undefined;
    return kind
      ? { offset: start, level: 10 + (RANKS.includes(kind) ? RANKS.indexOf(kind) : RANKS.length), title }
      : [];
  });
}

/** Counted afresh in each division, without its headings. A division's only paragraph needs no number. */
function citeParagraphs(paragraphs: Span[], divisions: Locus[], headings: Set<number>): Locus[] {
  let next = 0;
  return [{ offset: 0 }, ...divisions].flatMap(({ offset }, at) => {
    const starts = [];
    for (; paragraphs[next]?.start < (divisions[at]?.offset ?? Infinity); next++)
      if (!headings.has(paragraphs[next].start)) starts.push(paragraphs[next].start);
    const counted = starts.map((start, i) => ({ offset: start, label: `para. ${i + 1}` }));
    return [{ offset, label: '' }, ...(counted.length > 1 ? counted : [])];
  });
}

/** Of several citations at one place the last holds, and one that changes nothing is dropped. */
export function distinct(loci: Locus[]): Locus[] {
  return loci
    .filter(({ offset }, at) => offset < (loci[at + 1]?.offset ?? Infinity))
    .filter(({ label }, at, all) => label !== (all[at - 1]?.label ?? ''));
}

/** Joins two ways of citing one text: at each place, the outer label that holds there and then the inner. */
export function nested(outer: Locus[], inner: Locus[]): Locus[] {
  const labels = ['', ''];
  return [outer, inner]
    .flatMap((loci, side) => loci.map((locus) => ({ locus, side })))
    .sort((a, b) => a.locus.offset - b.locus.offset)
    .map(({ locus, side }) => {
      labels[side] = locus.label;
      return { ...locus, label: labels.filter(Boolean).join(', ') };
    });
}

/** Cites a text that has no numbering of its own: by chapter, and by printed page or else paragraph. */
export function citeByLayout(text: string, { divisions = [], headings = [], pages = [] }: Layout = {}): Locus[] {
  const paragraphs = paragraphsOf(text);
  const isNumbered = divisions.some(({ n, type, title = '' }) => n || type === 'chapter' || numberInHeading(title));
  const typed = isNumbered ? [] : typedHeadings(text, paragraphs);
  const all = [...divisions, ...typed].sort((a, b) => a.offset - b.offset);
  const runsThrough = new Set(pages.map(({ label }) => label)).size > 0.8 * pages.length;
  const hasPages = text.length < LONGEST_PAGE * pages.length;
  const named = citeDivisions(all, text.length, { hasPages: hasPages && runsThrough });
  if (text.length < SHORT_DIVISION * divisions.filter(({ n }) => n).length) return named;
  const within = hasPages
    ? pages.map(({ offset, label }) => ({ offset, label: label && `p. ${label}` }))
    : citeParagraphs(paragraphs, named, new Set([...headings, ...typed].map(({ offset }) => offset)));
  return distinct(nested(named, within)).map((locus) => ({ ...locus, runsOn: true }));
}
