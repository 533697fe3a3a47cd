import { citedWorks, leadAndLag } from '../trends/citations';
import { selectionThemes, topicPassages } from '../trends/passages';
import { trends } from '../trends/report';
import { wordTrends } from '../trends/words';
import { topicsMethods } from './topics';

export const trendsMethods = {
  ...topicsMethods,
  trends,
  topicPassages,
  selectionThemes,
  wordTrends,
  citedWorks,
  leadAndLag,
};
