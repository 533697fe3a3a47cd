import { median, quantile } from 'simple-statistics';
import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import type { Random } from '../../../numeric/random';
import type { Candidates } from './candidates';
import type { DeltaSpace } from '../delta/delta';
import { lengthOf, queriesFor, samplePassages, scoresOfParts } from './passages';

const TRIALS = 200;
/** Trials on fewer works than this say too little about the method. */
const FEWEST_WORKS = 4;
/** Below this length, failed trials are put down to the passage; above it, to the corpus. */
export const AMPLE_WORDS = 2500;
const LEAST_ACCURACY = 0.5;
const RARELY = 0.05;
/** Unrelated vectors have cosines with a standard deviation of one over the root of their length. */
const CHANCE_DEVIATIONS = 3;

export interface Trials {
  /** Passages whose author has other works. */
  count: number;
  /** The share of them whose author came first; null where the corpus allows too few. */
  accuracy: number | null;
  /** The least score that names an author. */
  bar: number;
}

/** Whether passages of this length can be attributed at all. */
export const canName = ({ accuracy }: Trials, length: number): boolean =>
  accuracy === null ? length >= AMPLE_WORDS : accuracy >= LEAST_ACCURACY;

/**
 * Tries the method on passages of known authorship and the same length, each with its own work left out. A score
 * counts only if it is rarely reached when the true author is left out altogether, and lies nearer to what true authors score.
 */
export async function runTrials(
  space: DeltaSpace,
  authors: Candidates<string>,
  length: number,
  without: number | undefined,
  random: Random,
  job: Job,
): Promise<Trials> {
  const known = [...space.subjects.keys()].filter((work) => authors.groupOf[work] >= 0 && work !== without);
  const strangers: number[] = [];
  const owners: { score: number; won: boolean; work: number }[] = [];
  const withoutAuthor = new Map<number, (scores: Float32Array) => Float32Array>();
  for (const [trial, passage] of samplePassages(space, known, length, TRIALS, random).entries()) {
    job.report('Trying the method on known passages', trial / TRIALS);
    const { work } = passage;
    const [scores] = scoresOfParts(space, passage, Math.floor(lengthOf(passage) / length));
    const author = authors.groupOf[work];
    const likeness = authors.scores(queriesFor(space, passage)(scores), work);
    if (likeness[author] > -Infinity)
      owners.push({ score: likeness[author], won: topIndices(likeness, 1)[0] === author, work });
    if (!withoutAuthor.has(author)) withoutAuthor.set(author, space.decorrelation!.without(authors.worksOf(author)));
    const others = authors.scores(withoutAuthor.get(author)!(scores)).fill(-Infinity, author, author + 1);
    strangers.push(others[topIndices(others, 1)[0]]);
    await job.yieldOrCancel();
  }
  const isTested = new Set(owners.map(({ work }) => work)).size >= FEWEST_WORKS;
  return {
    count: owners.length,
    accuracy: isTested ? owners.filter(({ won }) => won).length / owners.length : null,
    bar: Math.max(
      CHANCE_DEVIATIONS / Math.sqrt(space.list.size),
      strangers.length ? quantile(strangers, 1 - RARELY) : 0,
      isTested ? (median(strangers) + median(owners.map(({ score }) => score))) / 2 : 0,
    ),
  };
}
