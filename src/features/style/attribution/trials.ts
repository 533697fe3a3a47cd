import { chunk, quantile } from 'simple-statistics';
import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import { seededRandom } from '../../../numeric/random';
import type { DeltaSpace } from '../delta/delta';
import { BATCH } from '../delta/products';
import { candidatesIn } from './candidates';
import { lengthOf, samplePassages, vectorsOfParts } from './passages';

const TRIALS = 600;
/** Each trial meets every author, so a corpus of very many has fewer. */
const MOST_MEETINGS = 2_000_000;
/** Lengths that differ by less than this factor share their trials. */
const LENGTH_STEP = 1.25;
/** Trials on fewer works than this say too little about the method. */
const FEWEST_WORKS = 4;
/** Below this length, failed trials are put down to the passage; above it, to the corpus. */
export const AMPLE_WORDS = 2500;
const LEAST_FIRST = 0.5;
/** The share of trials without the true author in which somebody may pass the bar. */
const FALSE_ALARMS = 0.01;
/** In the impostors' standard deviations. */
const LEAST_BAR = 3;

/** Each passage is tried twice: without its own work, and without its author. Shares are null where trials are too few. */
export interface Trials {
  /** Of the passages. */
  length: number;
  count: number;
  /** With the author's other works there: the share in which the author came first, and in which they were named. */
  first: number | null;
  found: number | null;
  /** With the author absent: the share in which somebody was named. */
  mistaken: number | null;
  /** The share of right answers over both kinds, each weighing half. */
  accuracy: number | null;
  /** The least likeness that names an author. */
  bar: number;
}

interface Trial {
  work: number;
  /** The author's likeness, which is −∞ where they have no other work; and the greatest with the author absent. */
  own: number;
  isFirst: boolean;
  stranger: number;
}

/** Whether passages of this length can be attributed at all. */
export const canName = ({ first }: Trials, length: number): boolean =>
  first === null ? length >= AMPLE_WORDS : first >= LEAST_FIRST;

async function tryPassages(space: DeltaSpace, length: number, seed: number, job: Job): Promise<Trial[]> {
  const candidates = await candidatesIn(space, job);
  const { authors } = candidates;
  const decorrelation = space.decorrelation!;
  const known = [...space.subjects.keys()].filter((work) => authors.groupOf[work] >= 0);
  const count = Math.min(TRIALS, Math.max(TRIALS / 3, Math.floor(MOST_MEETINGS / authors.names.length)));
  const [withoutWork, withoutAuthor] = [0, 1].map(() => new Map<number, (vector: Float32Array) => Float32Array>());
  const trials: Trial[] = [];
  for (const batch of chunk(samplePassages(space, known, length, count, seededRandom(seed)), BATCH / 2)) {
    job.report('Trying the method on known passages', trials.length / count);
    const vectors = decorrelation.apply(
      batch.map((passage) => vectorsOfParts(space, passage, Math.floor(lengthOf(passage) / length))[0]),
    );
    const queries = batch.flatMap((passage, place) => {
      const vector = vectors[place];
      const author = authors.groupOf[passage.work];
      if (!withoutWork.has(passage.work)) withoutWork.set(passage.work, decorrelation.without([passage.work]));
      if (!withoutAuthor.has(author)) withoutAuthor.set(author, decorrelation.without(authors.worksOf(author)));
      return [
        { vector: withoutWork.get(passage.work)!(vector), withoutWork: passage.work },
        { vector: withoutAuthor.get(author)!(vector), withoutAuthor: author },
      ];
    });
    chunk(candidates.likenesses(queries), 2).forEach(([present, absent], place) => {
      const { work } = batch[place];
      const author = authors.groupOf[work];
      const isFirst = topIndices(present, 1)[0] === author;
      trials.push({ work, own: present[author], isFirst, stranger: absent[topIndices(absent, 1)[0]] ?? 0 });
    });
    await job.yieldOrCancel();
  }
  return trials;
}

const kept = new WeakMap<DeltaSpace, Map<string, Trial[]>>();

/**
 * Tries the method on passages of known authorship and about the same length, other than those of the work `without`.
 * The bar is what the nearest impostor seldom reaches when the true author is absent.
 */
export async function runTrials(
  space: DeltaSpace,
  words: number,
  without: number | undefined,
  seed: number,
  job: Job,
): Promise<Trials> {
  const length = Math.round(LENGTH_STEP ** Math.floor(Math.log(words) / Math.log(LENGTH_STEP)));
  const all = kept.get(space) ?? kept.set(space, new Map()).get(space)!;
  const key = `${length} ${seed}`;
  if (!all.has(key)) all.set(key, await tryPassages(space, length, seed, job));
  const trials = all.get(key)!.filter(({ work }) => work !== without);
  const strangers = trials.map(({ stranger }) => stranger);
  const bar = Math.max(LEAST_BAR, trials.length ? quantile(strangers, 1 - FALSE_ALARMS) : 0);
  const owners = trials.filter(({ own }) => own > -Infinity);
  const common = { length, count: trials.length, bar };
  if (new Set(owners.map(({ work }) => work)).size < FEWEST_WORKS)
    return { ...common, first: null, found: null, mistaken: null, accuracy: null };
  const found = owners.filter(({ own, isFirst }) => isFirst && own > bar).length / owners.length;
  const mistaken = strangers.filter((likeness) => likeness > bar).length / strangers.length;
  const first = owners.filter(({ isFirst }) => isFirst).length / owners.length;
  return { ...common, first, found, mistaken, accuracy: (found + 1 - mistaken) / 2 };
}
