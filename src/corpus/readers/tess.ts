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

const NAMED_BOOK = /^\p{Lu}\p{Ll}+\.\d/u;

/** `verg. aen.` and `2.626`. In `Vulgate 2 Samuel.1.1` the book is part of the locus. */
function split(tag: string): [work: string, locus: string] {
  let start = tag.length;
  while (start && tag[start - 1] !== ' ' && tag[start - 1] !== '\u00a0') start--;
  const locus = tag.slice(start);
  if (locus.charCodeAt(0) < 65 || !NAMED_BOOK.test(locus)) return [tag.slice(0, start), locus];
  const [, work = '', book] = /^(.*\.\s|\S+\s(?<!^\d\s))?(.*)$/.exec(tag.slice(0, start))!;
  return [work, book + locus.replace('.', ' ')];
}

/** What tells apart the works or books of one file: `Job` for `kjv.job`, beside `kjv.1_kings`. */
function distinguishing(works: string[]): Map<string, string> {
  const hasAuthor = works.some((work) => /\.\s*\S/.test(work));
  // The author is left out, since he is often spelt in several ways.
  const pieces = works.map((work) => work.match(/[^.\s]+\.?/g) ?? []);
  const bare = (piece = '') => piece.replace(/\.$/, '');
  let shared = hasAuthor ? 1 : 0;
  while (pieces.every((each) => each[shared] && bare(each[shared]) === bare(pieces[0][shared]))) shared++;
  return new Map(
    works.map((work, at) => {
      const name = pieces[at]
        .slice(shared)
        .join(' ')
        .replaceAll('_', ' ')
        .replace(/(?<=\d\.) /g, '');
      const capitalised = name.replace(/(?<=^| )(?!of |the )\p{Ll}/gu, (letter) => letter.toUpperCase());
      return [work, capitalised && (/\d\.$/.test(name) ? capitalised : `${capitalised} `)];
    }),
  );
}

interface Tags {
  markup: Span[];
  loci: Locus[];
  /** Each run of loci whose tags name the same work. */
  runs: { work: string; first: number }[];
}

/** Adds the tag that begins `at`, if any, and returns where to look next. */
function readTag(text: string, at: number, { markup, loci, runs }: Tags): number {
  TAG.lastIndex = at;
  const match = TAG.exec(text);
  if (!match) return at + 1;
  const [work, label] = split((match[1] ?? match[2] ?? match[3] ?? match[4]).trim());
  if (!runs.length || work !== runs[runs.length - 1].work) runs.push({ work, first: loci.length });
  markup.push({ start: at, end: TAG.lastIndex });
  loci.push({ offset: at, label });
  return TAG.lastIndex;
}

/**
 * Tesserae's format: each line begins with its citation, as in `<verg. aen. 2.626>`, whose last piece is the locus.
 * A line without a tag continues the citation before it.
 */
export function readTess(text: string): SourceDocument {
  const tags: Tags = { markup: [], loci: [], runs: [] };
  const places = new Int32Array(SIGNS.length);
  for (let at = 0; at < text.length;) at = nextPlace(text, readTag(text, at, tags), places);
  const { markup, loci, runs } = tags;
  const works = [...new Set(runs.map(({ work }) => work))];
  if (works.length > 1) {
    const names = distinguishing(works);
    runs.forEach(({ work, first }, run) => {
      for (const locus of loci.slice(first, runs[run + 1]?.first)) locus.label = names.get(work) + locus.label;
    });
  }
  return { key: '', text, view: 'file', markup, loci, metadata: {} };
}
