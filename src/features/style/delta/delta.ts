import type { Job } from '../../../base/job';
import { paddedWidth, withKernels, type Kernels } from '../../../numeric/kernels';
import type { WordList } from '../counts';
import { Decorrelation } from './decorrelation';
import { BATCH } from './products';
import { StandardScores } from './standard-scores';
import type { Subject } from '../subjects';
import { manhattan, normalise, rowsOf } from '../../../numeric/vectors';

/** Each measure with its usual number of words. */
export const MEASURES = { decorrelated: 2000, cosine: 1000, burrows: 300 };
export type Measure = keyof typeof MEASURES;

/** Principal components are fitted on this many texts at most. */
const MOST_SAMPLED = 4000;

/** An order that the names of files have no part in. */
function compareCounts(a: Uint32Array, b: Uint32Array): number {
  const word = a.findIndex((count, at) => count !== b[at]);
  return word < 0 ? 0 : a[word] - b[word];
}

/** Texts as points, between which Delta is measured (Burrows 2002; Smith and Aldridge 2011). */
export class DeltaSpace {
  /** z-scores for Burrows's Delta, and otherwise unit vectors. */
  readonly vectors: Float32Array[];
  decorrelation?: Decorrelation;
  private readonly kernels: Kernels;

  private constructor(
    readonly subjects: Subject[],
    readonly list: WordList,
    readonly counts: Uint32Array[],
    readonly measure: Measure,
    readonly scores: StandardScores,
  ) {
    const width = paddedWidth(list.size);
    const { kernels, matrix } = withKernels({ matrix: [Float32Array, subjects.length * width] });
    this.kernels = kernels;
    this.vectors = rowsOf(matrix, width);
  }

  static async of(
    subjects: Subject[],
    list: WordList,
    counts: Uint32Array[],
    measure: Measure,
    job: Job,
  ): Promise<DeltaSpace> {
    const lengths = subjects.map(({ words }) => words);
    const scores = await StandardScores.fitted(counts, lengths, measure === 'decorrelated', job);
    const space = new DeltaSpace(subjects, list, counts, measure, scores);
    for (const [text, vector] of space.vectors.entries()) {
      vector.set(space.scoresOf(text));
      if (measure !== 'burrows') normalise(vector);
      await job.yieldOrCancel();
    }
    if (measure !== 'decorrelated') return space;
    const order = [...subjects.keys()].sort((a, b) => compareCounts(counts[a], counts[b]));
    space.decorrelation = new Decorrelation(space.vectors, order);
    for (let first = 0; first < subjects.length; first += BATCH) {
      job.report('Weighing the words', first / subjects.length);
      for (const vector of space.decorrelation.apply(space.vectors.slice(first, first + BATCH))) normalise(vector);
      await job.yieldOrCancel();
    }
    return space;
  }

  /** Delta is relative to the texts' own spread: two texts always lie equally far apart, and copies have none. */
  get isMeaningful(): boolean {
    return this.vectors.length > 2 && this.vectors.some((vector) => vector.some(Boolean));
  }

  get sample(): number[] {
    const step = Math.ceil(this.subjects.length / MOST_SAMPLED);
    return [...this.subjects.keys()].filter((text) => text % step === 0);
  }

  scoresOf(text: number): Float32Array {
    return this.scores.of(this.counts[text], this.subjects[text].words);
  }

  distance(a: number, b: number): number {
    const [first, second] = [this.vectors[a], this.vectors[b]];
    if (this.measure === 'burrows') return manhattan(first, second) / this.list.size;
    return Math.max(0, 1 - this.kernels.dot(first.byteOffset, second.byteOffset, first.length));
  }
}
