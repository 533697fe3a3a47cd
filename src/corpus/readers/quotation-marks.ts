import type { Span } from '../../language/span';
import { lastAtMost } from '../../numeric/arrays';
import type { SourceDocument } from '../model';
import type { Attributes } from './markup';

/** An element that may stand for quotation marks: HTML's `q`, or one of TEI's (Guidelines, 3.3.3). */
export interface Quotation extends Span {
  name: string;
  attributes: Attributes;
  /** How many others it lies within. */
  depth: number;
}

const SET_OFF_OTHERWISE = /italic|block|display|indent|none|unmarked/;
const SINGLE = /single|\bsq\b|lsquo|‘/;
const OWN_MARK_BEFORE = /(["“„‘‚'«»‹]|«\s|(^|\n)[—–―]\s?)$/;
const OWN_MARK_WITHIN = /^(["“„‘‚«»‹—–―]|'.*')/s;
const LETTER = /\p{L}/u;
const WITHIN_WORD = /^[\p{LC}\p{M}]{2}/u;
const LONGEST_WORD = 40;

type Text = Omit<SourceDocument, 'metadata'>;

function hasOwnMarks(text: string, { start, end }: Span): boolean {
  const ends = text[start] + text.slice(Math.max(start + 1, end - 2), end);
  return OWN_MARK_BEFORE.test(text.slice(Math.max(0, start - 3), start)) || OWN_MARK_WITHIN.test(ends);
}

/** A mark within a word would make two words of it. */
function edgeOfWord(text: string, at: number, step: 1 | -1): number {
  for (let steps = 0; steps < LONGEST_WORD && at && WITHIN_WORD.test(text.slice(at - 1, at + 1)); steps++) at += step;
  return at;
}

function needsMarks(text: string, { name, attributes: { rend = '', direct }, start, end }: Quotation): boolean {
  const isBlock =
    name === 'quote' && (text[start - 1] ?? '\n') === '\n' && /^\p{P}?(\n|$)/u.test(text.slice(end, end + 2));
  return !isBlock && direct !== 'false' && !SET_OFF_OTHERWISE.test(rend);
}

/** A speech is cut into pieces where it crosses lines. Perseus marks the later ones as `merge`. */
function joined(text: string, quotations: Quotation[]): Quotation[] {
  const lastAt: (Quotation | undefined)[] = [];
  return quotations.filter((quotation) => {
    const { rend = '', prev, part = '' } = quotation.attributes;
    const last = lastAt[quotation.depth];
    const continues = rend.includes('merge') || prev || /^[MF]$/.test(part);
    if (!last || !continues || LETTER.test(text.slice(last.end, quotation.start)))
      return (lastAt[quotation.depth] = quotation);
    last.end = quotation.end;
    return false;
  });
}

/** Puts back the marks that elements stand for, unless the edition mostly keeps its own. `found` are in order of opening. */
export function withQuotationMarks(document: Text, found: Quotation[]): Text {
  const { text } = document;
  const written = found.filter(({ start, end }) => start < end);
  // A quotation opens before the space or line break that leads to its first word.
  for (const quotation of written) while (/\s/.test(text[quotation.start])) quotation.start++;
  const quotations = joined(text, written).filter((quotation) => needsMarks(text, quotation));
  const bare = quotations.filter((quotation) => !hasOwnMarks(text, quotation));
  if (2 * bare.length <= quotations.length) return document;

  const marks = bare.flatMap(({ start, end, depth, attributes: { rend = '' } }, order) => {
    const [opening, closing] = depth % 2 || SINGLE.test(rend) ? '‘’' : '“”';
    return [
      { at: edgeOfWord(text, start, -1), mark: opening, order: order + 1 },
      { at: edgeOfWord(text, end, 1), mark: closing, order: -order },
    ];
  });
  marks.sort((a, b) => a.at - b.at || a.order - b.order);
  const places = marks.map(({ at }) => at);
  const moved = (offset: number) => offset + lastAtMost(places, offset - 1) + 1;
  const movedSpan = ({ start, end }: Span) => ({ start: moved(start), end: moved(end) });
  return {
    ...document,
    text:
      marks.map(({ at, mark }, i) => text.slice(places[i - 1] ?? 0, at) + mark).join('') + text.slice(places.at(-1)),
    loci: document.loci?.map((locus) => ({ ...locus, offset: moved(locus.offset) })),
    headings: document.headings?.map((heading) => ({ ...heading, offset: moved(heading.offset) })),
    markup: document.markup?.map(movedSpan),
    verse: document.verse?.map(movedSpan),
  };
}
