import { multiplyDense, paddedWidth, WIDTH_STEP, withKernels, type Kernels } from '../numeric/kernels';
import type { Job } from '../store/job';
import type { WordList } from './counts';
import { Decorrelation } from './decorrelation';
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
  private readonly memory: { kernels: Kernels; matrix: Float32Array; panel: Float32Array; products: Float32Array };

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
    this.memory = withKernels({
      matrix: [Float32Array, paddedWidth(subjects.length) * width],
      panel: [Float32Array, width * WIDTH_STEP],
      products: [Float32Array, subjects.length * WIDTH_STEP],
    });
    this.vectors = rowsOf(this.memory.matrix, width).slice(0, subjects.length);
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
    for (const [text, vector] of space.vectors.entries()) {
      job.report('Weighing the words', text / subjects.length);
      normalise(space.decorrelation.apply(vector));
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
    const { kernels } = this.memory;
    const operands = [this.vectors[a].byteOffset, this.vectors[b].byteOffset, this.vectors[a].length] as const;
    return this.measure === 'burrows'
      ? manhattan(this.vectors[a], this.vectors[b]) / this.list.size
      : Math.max(0, 1 - kernels.dot(...operands));
  }

  /** Each text's nearest other. The distances are taken a strip at a time and never kept. */
  async nearest(job: Job): Promise<Neighbour[]> {
    const { length } = this.vectors;
    const least = new Float64Array(length).fill(Infinity);
    const nearest = new Uint32Array(length);
    for (let first = 0; first < length; first += WIDTH_STEP) {
      job.report('Comparing every text with every other', (first / length) ** 2);
      const end = Math.min(length, first + WIDTH_STEP);
      const distance = this.strip(first, end);
      for (let a = 0; a < end; a++) {
        for (let b = Math.max(first, a + 1); b < end; b++) {
          const between = distance(a, b);
          if (between < least[a]) [least[a], nearest[a]] = [between, b];
          if (between < least[b]) [least[b], nearest[b]] = [between, a];
        }
      }
      await job.breathe();
    }
    return Array.from(nearest, (index, text) => ({ index, distance: least[text] }));
  }

  /** Distances from the texts before `end` to those from `first` to `end`. */
  private strip(first: number, end: number): (a: number, b: number) => number {
    if (this.measure === 'burrows') return (a, b) => this.distance(a, b);
    const { kernels, matrix, panel, products } = this.memory;
    const width = this.vectors[0].length;
    kernels.transpose(this.vectors[first].byteOffset, WIDTH_STEP, width, panel.byteOffset);
    multiplyDense(kernels, matrix.subarray(0, end * width), panel, width, products);
    return (a, b) => Math.max(0, 1 - products[a * WIDTH_STEP + b - first]);
  }
}
