import type { Call } from '../../context/call';
import { concordance, selectedWords, tableOfAllLines, type ConcordanceQuery } from './report';

export type { Listing } from './concordance';
export type { ConcordanceLine } from './lines';
export { concordanceTable, pagesOf, type ConcordanceQuery, type ConcordanceReport } from './report';
export type { Period, Usage } from './spread';

export const concordanceMethods = {
  concordance,
  async concordanceLines(call: Call, query: ConcordanceQuery) {
    const { lines, lineCount } = await concordance(call, query);
    return { lines, lineCount };
  },
  selectedWords,
  concordanceTable: tableOfAllLines,
};
