import type { Table } from '../../../base/csv';
import type { Job } from '../../../base/job';
import type { Span } from '../../../language/span';
import { inReadingOrder } from '../join';
import { quoterOf } from './overview';
import { earliestQuotationFirst, touches } from './passages';
import { quotationOf, type Judged, type Quotation } from './quotation';
import { yearOf } from '../../../corpus/dates';

/** Which quotations to list. */
export type Only =
  | { kind: 'all' }
  /** Those of some tokens of a document of the source, the earliest first. */
  | { kind: 'passage'; id: string; tokens: Span }
  /** Those in one work, in reading order. */
  | { kind: 'work'; id: string }
  | { kind: 'author'; name: string };

export function listed(found: Judged[], only: Only): Judged[] {
  switch (only.kind) {
    case 'all':
      return found;
    case 'passage':
      return found
        .filter(({ source }) => source.document.info.id === only.id && touches(source.tokens, only.tokens))
        .sort(earliestQuotationFirst);
    case 'work':
      return found
        .filter(({ target }) => target.document.info.work === only.id)
        .sort((a, b) => inReadingOrder(a.target, b.target));
    case 'author':
      return found.filter(({ target }) => quoterOf(target.document) === only.name).sort(earliestQuotationFirst);
  }
}

export async function quotationsOf(found: Judged[], job: Job): Promise<Quotation[]> {
  const quotations = new Array<Quotation>(found.length);
  // In reading order, the target's text is read once.
  for (const index of [...found.keys()].sort((a, b) => inReadingOrder(found[a].target, found[b].target))) {
    quotations[index] = quotationOf(found[index]);
    await job.yieldOrCancel();
  }
  return quotations;
}

export const tableOf = (quotations: Quotation[]): Table => ({
  columns: [
    'Author',
    'Year',
    'Target',
    'Target text',
    'Source author',
    'Source',
    'Source text',
    'Also',
    'Kind',
    'Probability',
    'Source is a third text',
    'Verdict',
  ],
  rows: quotations.map(({ target, source, also, kind, probability, isFromThirdText, verdict }) => [
    target.authors.join('; '),
    yearOf(target),
    target.citation,
    target.text,
    source.authors.join('; '),
    source.citation,
    source.text,
    also.map(({ citation }) => citation).join('; '),
    kind,
    probability,
    isFromThirdText,
    verdict,
  ]),
});
