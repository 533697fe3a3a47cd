import type { Span } from '../../../language/span';
import { CAPITALISED } from '../../../language/tokens';
import { NAME } from '../../../models/meaning/format';
import { STOP, UNKNOWN, type Expansion, type MeaningLexicon } from '../../../models/meaning/lexicon';
import type { IndexedDocument } from '../../../store/document';

/** The language that a query is in, the one that is searched, and the scholar's stop words in the first. */
export interface LanguagePair {
  from: MeaningLexicon;
  to: MeaningLexicon;
  stopWords: ReadonlySet<string>;
}

/** A word of a query, wherever it stands there. */
export interface Term {
  /** In the table of its own language, or `UNKNOWN` for a name that the table lacks. */
  row: number;
  stem: string;
  isName: boolean;
  tokens: number[];
}

export function readTokens(document: IndexedDocument, span: Span): Span & { forms: Uint32Array; flags: Uint8Array } {
  const { start, end } = within(document, span);
  const [forms, flags] = [new Uint32Array(end - start), new Uint8Array(end - start)];
  document.readTokens({ start, end }, forms, flags);
  return { start, end, forms, flags };
}

export const within = ({ info }: IndexedDocument, { start, end }: Span): Span => ({
  start: Math.max(0, start),
  end: Math.min(info.words, end),
});

export const widened = ({ start, end }: Span, by: number): Span => ({
  start: start - Math.round(by),
  end: end + Math.round(by),
});

/** The words of a span that can be searched for, in the order of their first use. */
export function termsOf({ from, stopWords }: LanguagePair, document: IndexedDocument, span: Span): Term[] {
  const { start, forms, flags } = readTokens(document, span);
  const { lexicon, table } = from;
  const rowOfForm = from.rowsOfForms();
  const terms = new Map<number | string, Term>();
  forms.forEach((form, index) => {
    const row = rowOfForm[form];
    const isName = row === UNKNOWN ? Boolean(flags[index] & CAPITALISED) : Boolean(table.flags[row] & NAME);
    if (row === STOP || (row === UNKNOWN && !isName) || stopWords.has(lexicon.forms.word(form))) return;
    const stem = lexicon.stems.word(lexicon.stemOfForm[form]);
    const key = row === UNKNOWN ? stem : row;
    if (!terms.has(key)) terms.set(key, { row, stem, isName, tokens: [] });
    terms.get(key)!.tokens.push(start + index);
  });
  return [...terms.values()];
}

/** The weightiest first. */
export function expansionsOf({ from, to }: LanguagePair, { row, stem, isName }: Term): Expansion[] {
  const near = row === UNKNOWN ? [] : to.expand(from, row);
  return isName ? [...to.expandName(stem, row !== UNKNOWN), ...near].sort((a, b) => b.weight - a.weight) : near;
}

/** The unit vector of some terms, without what as many ordinary words would add. */
export function directionOf({ table }: MeaningLexicon, terms: Term[], mean?: Float32Array): Float32Array {
  table.clearPool();
  for (const { row, tokens } of terms) if (row >= 0) tokens.forEach(() => table.addToPool(row));
  return table.poolDirection(mean);
}
