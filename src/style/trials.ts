import { quantile } from 'simple-statistics';
import { topIndices } from '../numeric/arrays';
import type { Random } from '../numeric/random';
import type { Job } from '../store/job';
import type { Candidates } from './candidates';
import type { DeltaSpace } from './delta';
import { lengthOf, samplePassages, scoresOfParts } from './passages';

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
 * counts only if a stranger rarely reaches it (the best author but the true one) and a true author often has less.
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
  for (const [trial, passage] of samplePassages(space, known, length, TRIALS, random).entries()) {
    job.report('Trying the method on known passages', trial / TRIALS);
    const { work } = passage;
    const [scores] = scoresOfParts(space, passage, Math.floor(lengthOf(passage) / length));
    const likeness = authors.scores(space.decorrelation!.query(scores, work), work);
    const score = likeness[authors.groupOf[work]];
    likeness[authors.groupOf[work]] = -Infinity;
    const stranger = likeness[topIndices(likeness, 1)[0]];
    strangers.push(stranger);
    if (score > -Infinity) owners.push({ score, won: score > stranger, work });
    await job.breathe();
  }
  const isTested = new Set(owners.map(({ work }) => work)).size >= FEWEST_WORKS;
  return {
    count: owners.length,
    accuracy: isTested ? owners.filter(({ won }) => won).length / owners.length : null,
    bar: Math.max(
      CHANCE_DEVIATIONS / Math.sqrt(space.list.size),
      strangers.length ? quantile(strangers, 1 - RARELY) : 0,
      isTested
        ? quantile(
            owners.map(({ score }) => score),
            RARELY,
          )
        : 0,
    ),
  };
}
