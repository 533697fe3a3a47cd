import type { Call } from '../../context/call';
import { provenanceOfSides } from '../compare/api';
import type { Link } from '../intertexts/api';
import { listed, quotationsOf, tableOf, type Only } from './report/lists';
import { keepForMargin, quotedIn } from './report/margin';
import { counts, overviewOf } from './report/overview';
import { quotedPassages } from './report/passages';
import { linksOf, placeOf, withVerdicts, type Quotation } from './report/quotation';
import { trace, type TraceQuery } from './trace';

export { tableOf, type Only } from './report/lists';
export type { MarginNote } from './report/margin';
export type { PassageRow, QuotingWork } from './report/overview';
export type { Kind, Quotation } from './report/quotation';
export type { StripRow } from './report/strip';
export { THRESHOLDS, type Threshold, type TraceQuery } from './trace';

export type LinkedQuotation = Quotation & { links: Link[] };

const MOST_LISTED = 2000;

async function judgedTrace(call: Call, query: TraceQuery) {
  const traced = await trace(call, query);
  const provenance = await provenanceOfSides(call, traced, { threshold: query.threshold ?? 'normal' });
  return { traced, judged: await withVerdicts(call, traced.found), notes: traced.notes, provenance };
}

export const quotationsMethods = {
  /** Every quotation but those rejected, the likeliest first, and for each quoted passage their numbers, the earliest first. */
  async traceQuotations(call: Call, query: TraceQuery) {
    const { judged, notes, provenance } = await judgedTrace(call, query);
    const found = judged.filter(({ verdict }) => verdict !== 'rejected');
    const numbers = new Map(found.map((each, index) => [each, index]));
    const passages = quotedPassages(found.filter(counts)).map((passage) => ({
      source: placeOf(passage),
      works: passage.works,
      quotations: passage.quotations.map((each) => numbers.get(each)!),
    }));
    return { quotations: await quotationsOf(found, call.job), passages, notes, provenance };
  },

  /** The counts for the panel. With `forMargin`, this becomes the trace that `quotedIn` answers from. */
  async traceOverview(call: Call, { forMargin, ...query }: TraceQuery & { forMargin?: boolean }) {
    const { traced, judged, notes, provenance } = await judgedTrace(call, query);
    if (forMargin) await keepForMargin(call, traced.found);
    return {
      ...overviewOf(traced, judged),
      sides: { source: traced.source.held, target: traced.target.held },
      notes,
      provenance,
    };
  },

  /** The first of the quotations asked for, rejected ones too, with their aligned words. */
  async listQuotations(call: Call, { only, ...query }: TraceQuery & { only: Only }) {
    const { judged, provenance } = await judgedTrace(call, query);
    const all = listed(judged, only);
    const first = all.slice(0, MOST_LISTED);
    const corpus = await call.corpus();
    const quotations = (await quotationsOf(first, call.job)).map((quotation, at): LinkedQuotation => {
      const { stemOfForm } = corpus.lexicon(first[at].source.document.info.language);
      return { ...quotation, links: linksOf(first[at], stemOfForm) };
    });
    return { quotations, count: all.length, provenance };
  },

  async quotationsTable(call: Call, query: TraceQuery) {
    return tableOf(await quotationsOf((await judgedTrace(call, query)).judged, call.job));
  },

  quotedIn,
};
