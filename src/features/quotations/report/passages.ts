import type { Spot } from '../../../context/anchor/anchor';
import type { Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { byDate } from '../chronology';
import { inReadingOrder } from '../join';
import type { Sides } from '../../compare/api';

/** A line of verse or a sentence of the source, with the quotations of it, the earliest first. */
export interface QuotedPassage<Pair> extends Spot {
  quotations: Pair[];
  works: number;
  /** Of its likeliest quotation. */
  logOdds: number;
}

/** A quotation that runs on for one word into the next line does not quote that line. */
export function touches(quoted: Span, { start, end }: Span): boolean {
  const shared = Math.min(quoted.end, end) - Math.max(quoted.start, start);
  return shared >= Math.min(2, (quoted.end - quoted.start) / 2, end - start);
}

export const earliestQuotationFirst = ({ target: a }: Sides<Spot>, { target: b }: Sides<Spot>): number =>
  byDate(a.document, b.document) || inReadingOrder(a, b);

export const worksAmong = (quotations: Sides<Spot>[]): number =>
  new Set(quotations.map(({ target }) => target.document.info.work)).size;

/**
 * The passages that are quoted, by most works and then the surest first. With `joinsRuns`, neighbours that are always quoted together are one,
 * so that a long quotation does not fill the list.
 */
export function quotedPassages<Pair extends Sides<Spot> & { logOdds?: number }>(
  quotations: Pair[],
  joinsRuns = true,
): QuotedPassage<Pair>[] {
  const byDocument = new Map<IndexedDocument, Map<number, Pair[]>>();
  for (const quotation of quotations) {
    const { document, tokens } = quotation.source;
    const own = byDocument.get(document) ?? byDocument.set(document, new Map()).get(document)!;
    for (let at = document.passageOf(tokens.start), last = document.passageOf(tokens.end - 1); at <= last; at++)
      if (touches(tokens, document.tokensOfPassages(at, at + 1)))
        (own.get(at) ?? own.set(at, []).get(at)!).push(quotation);
  }
  const passages: QuotedPassage<Pair>[] = [];
  for (const [document, own] of byDocument) {
    for (const [at, ofIt] of [...own].sort(([a], [b]) => a - b)) {
      const [tokens, before] = [document.tokensOfPassages(at, at + 1), own.get(at - 1)];
      if (joinsRuns && before?.length === ofIt.length && before.every((each, i) => each === ofIt[i]))
        passages.at(-1)!.tokens.end = tokens.end;
      else
        passages.push({
          document,
          tokens,
          quotations: ofIt.toSorted(earliestQuotationFirst),
          works: worksAmong(ofIt),
          logOdds: ofIt.reduce((most, { logOdds = 0 }) => Math.max(most, logOdds), 0),
        });
    }
  }
  return passages.sort((a, b) => b.works - a.works || b.logOdds - a.logOdds || inReadingOrder(a, b));
}
