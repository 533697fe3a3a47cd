import { citedWorks, leadAndLag } from './citations/report';
import { selectionThemes, topicPassages } from './passages';
import { trends } from './report';
import { topicsMethods } from './topics';
import { wordTrends } from './words';

export type { Trend, Verdict } from './statistics/verdicts';
export { MOST_TOPICS } from '../../models/topics/learn';

export const trendsMethods = {
  ...topicsMethods,
  trends,
  topicPassages,
  selectionThemes,
  wordTrends,
  citedWorks,
  leadAndLag,
};
