import { median } from 'simple-statistics';
import { around, type Timeline } from '../comparison/timeline';
import type { Bag } from './terms';

/** A work as others are compared with it. */
export interface Reference extends Bag {
  words: number;
  author: string;
  /** Its share of what its author wrote within a window of it, so that each author weighs about 1. */
  weight: number;
}

/** The weight of each work. An author who wrote less than most weighs less, since few words give rough rates. */
export function authorWeights(timeline: Timeline, words: number[], window: number): Float64Array {
  const ownWords = new Map(
    timeline.cohorts.map((cohort) => [cohort, cohort.works.reduce((sum, work) => sum + words[work], 0)]),
  );
  const totals = timeline.cohorts.map((cohort) =>
    timeline
      .relatives({ ...cohort, authors: cohort.authors.slice(0, 1) }, around(cohort.year, window))
      .reduce((sum, other) => sum + (other.authors[0] === cohort.authors[0] ? ownWords.get(other)! : 0), 0),
  );
  const enough = median(totals);
  const weights = new Float64Array(words.length);
  timeline.cohorts.forEach(({ works }, cohort) => {
    for (const work of works) weights[work] = words[work] / Math.max(totals[cohort], enough);
  });
  return weights;
}

/** The sums over a set of works that give each term's mean rate and its variance. Works can be added and taken back. */
export class Period {
  /** For each term: its uses, and the weighted sums of its rates and of their squares. */
  readonly sums: Float64Array;
  words = 0;
  weight = 0;
  /** The sum of the squares of the authors' weights. */
  private squares = 0;
  private readonly authors = new Map<string, number>();

  constructor(terms: number) {
    this.sums = new Float64Array(3 * terms);
  }

  /** Kish's effective sample size. */
  get effectiveAuthors(): number {
    return this.weight ** 2 / this.squares;
  }

  add({ terms, counts, words, author, weight }: Reference, sign: 1 | -1): void {
    const { sums } = this;
    const scale = (sign * weight) / words;
    for (let at = 0; at < terms.length; at++) {
      const count = counts[at];
      const term = 3 * terms[at];
      sums[term] += sign * count;
      sums[term + 1] += scale * count;
      sums[term + 2] += (scale * count * count) / words;
    }
    const before = this.authors.get(author) ?? 0;
    this.authors.set(author, before + sign * weight);
    this.squares += (before + sign * weight) ** 2 - before ** 2;
    this.words += sign * words;
    this.weight += sign * weight;
  }
}
