import { paddedWidth, withKernels, type Kernels } from '../numeric/kernels';
import type { Job } from '../store/job';
import type { WordList } from './counts';
import { Decorrelation } from './decorrelation';
import { BATCH, Products } from './products';
import { StandardScores } from './standard-scores';
import type { Subject } from './subjects';
import { manhattan, normalise, rowsOf } from './vectors';

/** Each measure with its usual number of words. */
export const MEASURES = { decorrelated: 2000, cosine: 1000, burrows: 300 };
export type Measure = keyof typeof MEASURES;

export interface Neighbour {
  index: number;
  distance: number;
}

/** Texts as points, between which Delta is measured (Burrows 2002; Smith and Aldridge 2011). */
export class DeltaSpace {
  readonly scores: StandardScores;
  /** z-scores for Burrows's Delta, and otherwise unit vectors. */
  readonly vectors: Float32Array[];
  decorrelation?: Decorrelation;
  private readonly kernels: Kernels;

  private constructor(
    readonly subjects: Subject[],
    readonly list: WordList,
    readonly counts: Uint32Array[],
    readonly measure: Measure,
  ) {
    const width = paddedWidth(list.size);
    this.scores = new StandardScores(
      counts,
      subjects.map(({ words }) => words),
      measure === 'decorrelated',
    );
    const { kernels, matrix } = withKernels({ matrix: [Float32Array, subjects.length * width] });
    this.kernels = kernels;
    this.vectors = rowsOf(matrix, width);
    this.vectors.forEach((vector, text) => vector.set(this.scoresOf(text)));
    if (measure !== 'burrows') for (const vector of this.vectors) normalise(vector);
  }

  static async of(
    subjects: Subject[],
    list: WordList,
    counts: Uint32Array[],
    measure: Measure,
    job: Job,
  ): Promise<DeltaSpace> {
    const space = new DeltaSpace(subjects, list, counts, measure);
    if (measure !== 'decorrelated') return space;
    space.decorrelation = new Decorrelation(space.vectors);
    for (let first = 0; first < subjects.length; first += BATCH) {
      job.report('Weighing the words', first / subjects.length);
      for (const vector of space.decorrelation.apply(space.vectors.slice(first, first + BATCH))) normalise(vector);
      await job.breathe();
    }
    return space;
  }

  /** Delta is relative to the texts' own spread: two texts always lie equally far apart, and copies have none. */
  get isMeaningful(): boolean {
    return this.vectors.length > 2 && this.vectors.some((vector) => vector.some(Boolean));
  }

  scoresOf(text: number): Float32Array {
    return this.scores.of(this.counts[text], this.subjects[text].words);
  }

  distance(a: number, b: number): number {
    const [first, second] = [this.vectors[a], this.vectors[b]];
    if (this.measure === 'burrows') return manhattan(first, second) / this.list.size;
    return Math.max(0, 1 - this.kernels.dot(first.byteOffset, second.byteOffset, first.length));
  }

  /** Each text's nearest other. Likenesses are taken a batch at a time and never kept. */
  async nearest(job: Job): Promise<Neighbour[]> {
    const { vectors } = this;
    const products = this.measure === 'burrows' ? undefined : new Products(vectors);
    const greatest = new Float32Array(vectors.length).fill(-Infinity);
    const nearest = new Uint32Array(vectors.length);
    for (let first = 0; first < vectors.length; first += BATCH) {
      job.report('Comparing every text with every other', (first / vectors.length) ** 2);
      const batch = vectors.slice(first, first + BATCH);
      const end = first + batch.length;
      const rows =
        products?.with(batch, end) ??
        batch.map((vector) => new Float32Array(end).map((_, other) => -manhattan(vector, vectors[other])));
      rows.forEach((likeness, index) => {
        for (let a = first + index, b = 0; b < a; b++) {
          if (likeness[b] > greatest[a]) [greatest[a], nearest[a]] = [likeness[b], b];
          if (likeness[b] > greatest[b]) [greatest[b], nearest[b]] = [likeness[b], a];
        }
      });
      await job.breathe();
    }
    return Array.from(nearest, (index, text) => ({ index, distance: this.distance(text, index) }));
  }
}
