import type { Span } from '../../language/span';
import type { Locus, SourceDocument } from '../model';

const TAG = new RegExp(
  [
    // An editor's supplement, such as <et>, is no tag even where it begins a line.
    String.raw`^[ \t\ufeff]*<([^<>\r\n]{1,100}(?=>\t)|(?=[^<>\r\n]{0,99}(?:\d|\. ))[^<>\r\n]{1,100})>`,
    // Slips that are common in the published files: a line end lost before a tag, or one of its brackets lost.
    String.raw`<(\w+\. [\w. ]{0,60}(?:\d[\w.-]{0,9} ?|(?=>\t)))>`,
    String.raw`^<((?:[\w.]+ ){1,4}\d+(?:\.\d+)*)`,
    String.raw`^(\w+\. [\w. ]{1,60})>(?=\t)`,
  ].join('|'),
  'ym',
);
/** A tag begins only at the first of these, or after one of the others. */
const SIGNS = ['<', '\n', '\r', '\u2028', '\u2029'];

/** Far quicker than the pattern's own search. `places` remembers the next for each sign. */
function nextPlace(text: string, from: number, places: Int32Array): number {
  let nearest = text.length;
  for (let i = 0; i < SIGNS.length; i++) {
    if (places[i] < from) {
      const after = i ? 1 : 0;
      const found = text.indexOf(SIGNS[i], from - after);
      places[i] = found < 0 ? text.length : found + after;
    }
    nearest = Math.min(nearest, places[i]);
  }
  return nearest;
}

/** Returns where to look on from. */
function readTagAt(text: string, at: number, markup: Span[], loci: Locus[]): number {
  TAG.lastIndex = at;
  const citation = TAG.exec(text)?.findLast(Boolean);
  if (!citation) return at + 1;
  markup.push({ start: at, end: TAG.lastIndex });
  loci.push({ offset: at, label: lastPiece(citation.trim()) });
  return TAG.lastIndex;
}

function lastPiece(citation: string): string {
  let start = citation.length;
  while (start && citation[start - 1] !== ' ' && citation[start - 1] !== '\u00a0') start--;
  return citation.slice(start);
}

/**
 * Tesserae's format: each line begins with its citation, as in `<verg. aen. 2.626>`, whose last piece is the locus.
 * A line without a tag continues the citation before it.
 */
export function readTess(text: string): SourceDocument {
  const markup: Span[] = [];
  const loci: Locus[] = [];
  const places = new Int32Array(SIGNS.length);
  for (let at = 0; at < text.length;) at = nextPlace(text, readTagAt(text, at, markup, loci), places);
  return { key: '', text, view: 'file', markup, loci, metadata: {} };
}
