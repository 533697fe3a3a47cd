import { compareText } from '../language/span';
import type { Locus, SourceDocument } from './model';

export interface CountedPage {
  /** Its citation, where the counts are by page. */
  locus?: string;
  counts: Iterable<readonly [word: string, count: number]>;
}

/** Sets out word counts as text for the reading view: a paragraph a page, the commonest words first. */
export function wordCountText(
  pages: CountedPage[],
): Pick<SourceDocument, 'text' | 'view' | 'loci' | 'counts' | 'markup'> {
  let text = '';
  const loci: Locus[] = [];
  const counts = [];
  const markup = [];
  for (const page of pages) {
    if (page.locus !== undefined) {
      const start = text.length;
      loci.push({ offset: start, label: page.locus });
      text += `[${page.locus}] `;
      markup.push({ start, end: text.length });
    }
    for (const [word, count] of [...page.counts].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))) {
      counts.push({ offset: text.length, count });
      text += `${word} ×${count}  `;
    }
    text += '\n\n';
  }
  return { text, view: 'reading', loci, counts, markup };
}
