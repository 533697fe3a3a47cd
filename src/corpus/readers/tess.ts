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
  'gm',
);

/**
 * Tesserae's format: each line begins with its citation, as in `<verg. aen. 2.626>`, whose last piece is the locus.
 * A line without a tag continues the citation before it.
 */
export function readTess(text: string): SourceDocument {
  const markup: Span[] = [];
  const loci: Locus[] = [];
  for (const tag of text.matchAll(TAG)) {
    const citation = (tag[1] ?? tag[2] ?? tag[3] ?? tag[4]).trim();
    markup.push({ start: tag.index, end: tag.index + tag[0].length });
    loci.push({
      offset: tag.index,
      label: citation.slice(Math.max(citation.lastIndexOf(' '), citation.lastIndexOf('\u00a0')) + 1),
    });
  }
  return { key: '', text, view: 'file', markup, loci, metadata: {} };
}
