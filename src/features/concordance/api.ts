import { clusters } from './clusters';
import { collocates } from './collocates';
import { groupChoices } from './group';
import { keywords } from './keywords/report';
import { concordance, concordanceLines, selectedWords, tableOfAllLines } from './report';

export type { CollocateOptions } from './collocates';
export type { Group, GroupPair, Period, Side } from './group';
export { hitsPerWork } from './hits';
export type { Keyword, KeywordOptions } from './keywords/report';
export type { ConcordanceLine } from './lines';
export { SORT_KEYS, type Listing, type SortKey } from './listing';
export type { MatchBy } from './query/compile';
export { concordanceTable, pagesOf, type ConcordanceQuery, type ConcordanceReport } from './report';
export { search, spellingsIn, type Query } from './search';
export type { Usage } from './spread';

export const concordanceMethods = {
  concordance,
  concordanceLines,
  concordanceTable: tableOfAllLines,
  selectedWords,
  collocates,
  clusters,
  keywords,
  groupChoices,
};
