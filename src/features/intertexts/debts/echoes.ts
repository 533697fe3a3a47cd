import type { Job } from '../../../base/job';
import type { TermStatistics } from '../query/term-statistics';
import { Ranker } from '../ranking';
import { distinct } from '../rerank/hits';
import { wordsIn, type Source } from '../retrieve/retriever';
import type { Target } from '../searcher';
import { countFor, type Counts } from './counts';

const CANDIDATES_OF_A_PASSAGE = 8;
const BEST_MATCHES = 3;

/** Where the best verbal matches of some lines fall, in each group. A poet's models show in most of them. */
export async function countEchoes(
  statistics: TermStatistics,
  sample: Target[],
  groups: Source[][],
  job: Job,
  message: string,
): Promise<Counts> {
  const ranker = new Ranker(statistics, groups, 'words');
  const counts: Counts = { works: new Map(), passages: sample.length };
  const totals = groups.map(() => 0);
  const effort = { proximity: groups.map(() => CANDIDATES_OF_A_PASSAGE) };
  for (const [index, passage] of sample.entries()) {
    job.report(message, index / sample.length);
    await job.yieldOrCancel();
    ranker.rank(passage, effort, CANDIDATES_OF_A_PASSAGE).forEach((hits, group) => {
      const best = distinct(hits, BEST_MATCHES).map(({ window }) => countFor(counts, window.document.info.work));
      for (const count of best) count.hits++;
      for (const count of new Set(best)) count.passages++;
      totals[group] += best.length;
    });
  }
  groups.forEach((sources, group) => {
    const rate = totals[group] / wordsIn(sources);
    for (const { document } of sources) countFor(counts, document.info.work).expected += rate * document.info.words;
  });
  return counts;
}
