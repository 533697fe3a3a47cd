import type { Span } from '../../language/span';
import type { Locus, SourceDocument } from '../model';

/** Tesserae's format: each line begins with its citation, as in `<verg. aen. 2.626>`. */
export function readTess(text: string): SourceDocument {
  const markup: Span[] = [];
  const loci: Locus[] = [];
  for (const tag of text.matchAll(/^[ \t]*<([^>\r\n]*)>/gm)) {
    const citation = tag[1].trim();
    markup.push({ start: tag.index, end: tag.index + tag[0].length });
    loci.push({ offset: tag.index, label: citation.slice(citation.lastIndexOf(' ') + 1) });
  }
  return { key: '', text, view: 'file', markup, loci, metadata: {} };
}
