/** What it takes to quote a passage. */
export interface Quotation {
  authors: string[];
  citation: string;
  text: string;
}

/** `Vergil, Aeneid 2.626`. */
export const fullCitation = ({ authors, citation }: Omit<Quotation, 'text'>): string =>
  authors.length ? `${authors.length > 2 ? `${authors[0]} et al.` : authors.join(' and ')}, ${citation}` : citation;

/** `2.626–631`, or `line 120`. */
export const locusIn = ({ citation, title }: { citation: string; title: string }): string =>
  citation.replace(title, '').replace(/^[, ]+/, '');

export const linesOf = (text: string): string[] =>
  text
    .split(/[\r\n\v\u2028\u2029]+/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean);

/** For pasting into a commentary. */
export const withCitation = (passage: Quotation): string =>
  `${linesOf(passage.text).join('\n')}\n(${fullCitation(passage)})`;
