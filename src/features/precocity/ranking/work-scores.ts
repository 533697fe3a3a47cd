import { mean, sampleStandardDeviation } from 'simple-statistics';
import { passagesOf, type PassageScores } from '../comparison/comparison';
import type { Passages } from '../passages';

export type WorkScoreRule = 'top quarter' | 'all passages';

/** Means over the passages that make the score. */
export interface WorkScore {
  novelty: number;
  transience: number;
  precocity: number;
  /** How many passages it was chosen from, and the standard deviation of their precocity. */
  passages: number;
  spread: number;
}

const END = 0.1;

/** A work's passages without those whose middle lies in its first or last tenth. */
export function withoutEnds(passages: Passages, work: number): number[] {
  const all = passagesOf(passages, work);
  const total = all.reduce((sum, passage) => sum + passages.words(passage), 0);
  let words = 0;
  const inner = all.filter((passage) => {
    const middle = ((words += passages.words(passage)) - passages.words(passage) / 2) / total;
    return middle >= END && middle <= 1 - END;
  });
  return inner.length ? inner : all;
}

export const countedPassages = (passages: number, rule: WorkScoreRule): number =>
  rule === 'top quarter' ? Math.ceil(passages / 4) : passages;

export function chosenPassages({ precocity }: PassageScores, passages: number[], rule: WorkScoreRule): number[] {
  return passages.toSorted((a, b) => precocity[b] - precocity[a]).slice(0, countedPassages(passages.length, rule));
}

export function workScore(scores: PassageScores, passages: number[], rule: WorkScoreRule): WorkScore | null {
  if (Number.isNaN(scores.precocity[passages[0]])) return null;
  const chosen = chosenPassages(scores, passages, rule);
  const meanOf = (values: Float64Array) => mean(chosen.map((passage) => values[passage]));
  return {
    novelty: meanOf(scores.novelty),
    transience: meanOf(scores.transience),
    precocity: meanOf(scores.precocity),
    passages: passages.length,
    spread: passages.length > 1 ? sampleStandardDeviation(passages.map((passage) => scores.precocity[passage])) : 0,
  };
}
