import type { Job } from '../../../base/job';
import { paddedWidth, withKernels } from '../../../numeric/kernels';
import { addScaled, manhattan, normalise, rowsOf } from '../../../numeric/vectors';
import { textOrder } from '../../../store/text-order';
import { countWords, documentsOf, type WordList } from '../counts';
import type { Subject } from '../subjects';
import { Decorrelation } from './decorrelation';
import { BATCH } from './products';
import { StandardScores } from './standard-scores';

/** Each measure with its usual number of words. */
export const MEASURES = { decorrelated: 2000, cosine: 1000, burrows: 300 };
export type Measure = keyof typeof MEASURES;

/** The three Deltas, and the variant of the first by which passages are attributed. */
export type Metric = Measure | 'attribution';

/** Means, spreads and correlations are fitted on this many texts at most, so that a large corpus costs little more. */
const MOST_SAMPLED = 8000;
const SAMPLE_OF_MORE = 2000;
/** With more texts than this, several are summed into each reference, so that all still take an equal part. */
const MOST_REFERENCES = { whole: 768, sampled: 256 };

const ATTRIBUTION = {
  /** The variance that chance gives a steadied frequency in 10,000 words. */
  leastVariance: 0.25 / 10_000,
  ridge: 0.2,
  /**
   * A constant last component. z-scores sum to zero over the corpus, so without it the other works would betray one
   * that is left out, and trials would find strangers easier to reject than they are.
   */
  intercept: 0.3,
  /** The most passages of each work whose differences are discounted too: they show what varies under one hand. */
  passages: 16,
  passageWords: { shortest: 500, longest: 3500 },
};

/** Some of a space's texts as vectors, in the order in which they were asked for. */
export interface Points {
  /** z-scores for Burrows's Delta, and otherwise unit vectors. */
  vectors: Float32Array[];
  distance: (a: number, b: number) => number;
}

/** What turns texts into points, between which Delta is measured (Burrows 2002; Smith and Aldridge 2011). */
export class DeltaSpace {
  decorrelation?: Decorrelation;

  private constructor(
    readonly subjects: Subject[],
    readonly list: WordList,
    readonly metric: Metric,
    readonly width: number,
    /** The counts of the texts that it was fitted on, in an order that the names of files have no part in. */
    private readonly counts: Map<number, Uint32Array>,
    readonly scores: StandardScores,
  ) {}

  static async of(subjects: Subject[], list: WordList, metric: Metric, job: Job): Promise<DeltaSpace> {
    const step = subjects.length > MOST_SAMPLED ? Math.ceil(subjects.length / SAMPLE_OF_MORE) : 1;
    const sample = textOrder(subjects.map(({ works }) => works[0])).filter((_, place) => place % step === 0);
    const sampled = sample.map((text) => subjects[text]);
    const counts = await countWords(sampled, list, job);
    const forAttribution = metric === 'attribution';
    const steadied = forAttribution || metric === 'decorrelated';
    const width = paddedWidth(list.size + Number(forAttribution));
    const scaling = { steadied, leastVariance: forAttribution ? ATTRIBUTION.leastVariance : 0 };
    const lengths = sampled.map(({ words }) => words);
    const scores = await StandardScores.fitted(counts, lengths, width, scaling, job);
    const byText = new Map(sample.map((text, place) => [text, counts[place]]));
    const space = new DeltaSpace(subjects, list, metric, width, byText, scores);
    if (steadied) {
      job.report('Weighing the words');
      const mostReferences = MOST_REFERENCES[step > 1 ? 'sampled' : 'whole'];
      const room = Math.floor(mostReferences / sample.length) - 1;
      const passages = forAttribution ? Math.max(0, Math.min(ATTRIBUTION.passages, room)) : 0;
      const units = sample.flatMap((text) =>
        [space.plainVector(text).slice(), ...space.variationWithin(text, passages)].map(
          (unit): [number, Float32Array] => [text, unit],
        ),
      );
      space.decorrelation = new Decorrelation(units, {
        mostReferences,
        ridge: forAttribution ? ATTRIBUTION.ridge : 1,
      });
    }
    return space;
  }

  get sample(): number[] {
    return [...this.counts.keys()];
  }

  /** Delta is relative to the texts' own spread: two texts always lie equally far apart, and copies have none. */
  get isMeaningful(): boolean {
    return this.subjects.length > 2 && this.sample.some((text) => this.scoresOf(text).some(Boolean));
  }

  countsOf(text: number): Uint32Array {
    return this.counts.get(text) ?? this.list.count(documentsOf(this.subjects[text]));
  }

  /** The next call overwrites these z-scores, as it does the results of the two methods below. */
  scoresOf(text: number): Float32Array {
    return this.scores.of(this.countsOf(text), this.subjects[text].words);
  }

  /** Before any decorrelation. */
  vectorOfCounts(counts: Uint32Array, length: number): Float32Array {
    if (this.metric !== 'attribution') return this.scores.of(counts, length, this.metric === 'burrows' ? undefined : 1);
    const vector = this.scores.of(counts, length, Math.sqrt(1 - ATTRIBUTION.intercept ** 2));
    vector[this.width - 1] = ATTRIBUTION.intercept;
    return vector;
  }

  plainVector(text: number): Float32Array {
    return this.vectorOfCounts(this.countsOf(text), this.subjects[text].words);
  }

  /** Up to `most` unit vectors, each the departure of a passage from the mean of some that are spread through the text. */
  private variationWithin(text: number, most: number): Float32Array[] {
    const { words, works } = this.subjects[text];
    if (!most || !works[0].ordered) return [];
    const { shortest, longest } = ATTRIBUTION.passageWords;
    const count = Math.max(2, Math.min(most + 1, Math.floor(words / shortest)));
    const step = Math.floor(words / count);
    const length = Math.min(step, longest);
    const mean = new Float32Array(this.width);
    const passages = Array.from({ length: count }, (_, part) => {
      const start = part * step + ((step - length) >> 1);
      const vector = this.vectorOfCounts(this.list.count(works[0].documents, { start, end: start + length }), length);
      addScaled(mean, vector, 1 / count);
      return vector.slice();
    });
    // The last departure follows from the others.
    return passages.slice(0, -1).map((vector) => normalise(addScaled(vector, mean, -1)));
  }

  /** Writes the points of one batch of texts into `rows`. */
  place(texts: number[], rows: Float32Array[]): Float32Array[] {
    texts.forEach((text, row) => rows[row].set(this.plainVector(text)));
    return this.decorrelation?.apply(rows).map((row) => normalise(row)) ?? rows;
  }

  async points(texts: number[], job: Job): Promise<Points> {
    const { width, metric, list } = this;
    const { kernels, matrix } = withKernels({ matrix: [Float32Array, texts.length * width] });
    const vectors = rowsOf(matrix, width);
    for (let first = 0; first < texts.length; first += BATCH) {
      job.report('Weighing the words', first / texts.length);
      this.place(texts.slice(first, first + BATCH), vectors.slice(first, first + BATCH));
      await job.yieldOrCancel();
    }
    const distance = (a: number, b: number) =>
      metric === 'burrows'
        ? manhattan(vectors[a], vectors[b]) / list.size
        : Math.max(0, 1 - kernels.dot(vectors[a].byteOffset, vectors[b].byteOffset, width));
    return { vectors, distance };
  }
}
