import { lastAtMost } from '../../../numeric/arrays';
import { around, sideOf, type Side, type Timeline } from './timeline';

/** The passages of any date that name one surname, in order. Its bearers' works share the list. */
export type Naming = Uint32Array;

/** What is compared with what, in any representation. Passages are numbered through all the works, in order. */
export interface Comparison {
  timeline: Timeline;
  window: number;
  /** Work `w` has the passages from `first[w]` to `first[w + 1]`: at least one. */
  first: Uint32Array;
  workOf: Uint32Array;
  /** For each work, the passages of other works that quote it or name its author, in order. */
  quoting: Uint32Array[];
  /** For each work, its authors' surnames that too many works bear for each to have the passages in `quoting`. */
  naming: Naming[][];
}

/** One number for each passage; NaN where it is not scored. */
export interface PassageScores {
  novelty: Float64Array;
  transience: Float64Array;
  precocity: Float64Array;
}

export function noScores(passages: number): PassageScores {
  const blank = () => new Float64Array(passages).fill(NaN);
  return { novelty: blank(), transience: blank(), precocity: blank() };
}

/** Equation 1 of the paper. */
export const precocityOfPerplexities = (past: number, future: number): number =>
  (2 * (past - future)) / (past + future);

export function passagesOf({ first }: Pick<Comparison, 'first'>, work: number): number[] {
  const passages = [];
  for (let passage = first[work]; passage < first[work + 1]; passage++) passages.push(passage);
  return passages;
}

export const holds = (list: ArrayLike<number>, passage: number): boolean => list[lastAtMost(list, passage)] === passage;

/** Tells whether a passage is kept from the comparison with a work. */
export function exclusionTest(
  { timeline, window, workOf, quoting, naming }: Comparison,
  work: number,
): (passage: number) => boolean {
  const cohort = timeline.cohortOf[work];
  const relatives = new Set(timeline.relatives(cohort, around(cohort.year, window)));
  const lists = [quoting[work], ...naming[work]];
  return (passage) => lists.some((list) => holds(list, passage)) || relatives.has(timeline.cohortOf[workOf[passage]]);
}

/** Every passage on one side that a work is compared with. */
export function comparedPassages(comparison: Comparison, work: number, side: Side): number[] {
  const { timeline, window } = comparison;
  const isExcluded = exclusionTest(comparison, work);
  return timeline
    .yearsIn(sideOf(timeline.works[work].year, side, window))
    .flatMap((year) => timeline.worksOf(year))
    .flatMap((other) => passagesOf(comparison, other))
    .filter((passage) => !isExcluded(passage));
}
