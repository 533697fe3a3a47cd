import { median } from 'simple-statistics';
import { groupBy } from '../../../base/group-by';
import { around, type Timeline } from '../comparison/timeline';
import type { Bag } from './grams';

/** A work, or a passage of one, as others are compared with it. */
export interface Reference {
  bag: Bag;
  words: number;
  author: number;
  /** Its share of what its author wrote within a window of it, so that each author weighs about 1. */
  weight: number;
}

/** The weight of each work. An author who wrote less than most weighs less, since few words give rough rates. */
export function authorWeights({ cohorts, cohortOf }: Timeline, words: number[], window: number): number[] {
  const byAuthor = groupBy(cohorts, ({ author }) => author);
  const totals = new Map(
    cohorts.map((cohort) => {
      const { from, to } = around(cohort.year, window);
      let total = 0;
      for (const { year, works } of byAuthor.get(cohort.author)!)
        if (from <= year && year <= to) for (const work of works) total += words[work];
      return [cohort, total];
    }),
  );
  const enough = median([...totals.values()]);
  return words.map((own, work) => own / Math.max(totals.get(cohortOf[work])!, enough));
}
