import type { Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { booksIn } from '../../compare/api';
import type { Found } from '../credit';
import { touches } from './passages';
import { placeOf } from './quotation';

/** A work or a book of the source, cut into cells of equal length. */
export interface StripRow {
  label: string;
  quotations: number;
  /** Only those that are quoted. `from` and `to` are shares of the row; `tokens` are in the document `id`. */
  cells: { from: number; to: number; id: string; tokens: Span; citation: string; quotations: number }[];
}

const CELLS = 60;
const MOST_ROWS = 70;
/** So few documents are shown by their books. */
const FEW = 4;

function rowsOf(document: IndexedDocument, byBooks: boolean, isAlone: boolean): (Span & { label: string })[] {
  const { title, words } = document.info;
  const books = byBooks ? booksIn([document], MOST_ROWS) : undefined;
  if (!books) return [{ label: title, start: 0, end: words }];
  return books.map(({ label, start }, at) => ({
    label: isAlone && /\p{L}/u.test(label) ? label : `${title} ${label}`,
    start,
    end: books[at + 1]?.start ?? words,
  }));
}

/** The most-quoted rows of the source, in its order, and how many other rows are quoted. */
export function stripOf(sources: IndexedDocument[], found: Found[]): { rows: StripRow[]; leftOut: number } {
  const quoted = new Map(sources.map((document) => [document, [] as Span[]]));
  for (const { source } of found) quoted.get(source.document)?.push(source.tokens);
  const all = sources.flatMap((document) =>
    rowsOf(document, sources.length <= FEW, sources.length === 1).map((row) => ({
      ...row,
      document,
      spans: quoted.get(document)!.filter((span) => touches(span, row)),
    })),
  );
  const used = all.filter(({ spans }) => spans.length);
  const kept = new Set(
    all.length <= MOST_ROWS ? all : used.toSorted((a, b) => b.spans.length - a.spans.length).slice(0, MOST_ROWS),
  );
  const rows = all
    .filter((row) => kept.has(row))
    .map(({ label, start, end, document, spans }) => {
      const count = Math.min(CELLS, end - start);
      const cells = Array.from({ length: count }, (_, cell) => {
        const [first, last] = [cell, cell + 1].map((each) => start + Math.floor((each * (end - start)) / count));
        const tokens = { start: first, end: last };
        const quotations = spans.filter((span) => touches(span, tokens)).length;
        if (!quotations) return [];
        const { citation, id } = placeOf({ document, tokens });
        return { from: cell / count, to: (cell + 1) / count, id, tokens, citation, quotations };
      });
      return { label, quotations: spans.length, cells: cells.flat() };
    });
  return { rows, leftOut: used.filter((row) => !kept.has(row)).length };
}
