import type { Job } from '../../../base/job';
import { paddedWidth } from '../../../numeric/kernels';
import type { DeltaSpace, Metric } from '../delta/delta';
import { BATCH, Products } from '../delta/products';
import { manhattan } from '../../../numeric/vectors';

export interface Neighbour {
  index: number;
  distance: number;
}

/** For a batch of vectors, their likeness to each of the first `end`. */
function likenesses(vectors: Float32Array[], measure: Metric) {
  const products = measure === 'burrows' ? undefined : new Products(vectors);
  return (batch: Float32Array[], end: number) =>
    products?.with(batch, end) ??
    batch.map((vector) => new Float32Array(end).map((_, other) => -manhattan(vector, vectors[other])));
}

/** Each text's nearest other. Likenesses are taken a batch at a time and never kept. */
export async function nearestTexts(space: DeltaSpace, job: Job): Promise<Neighbour[]> {
  const { vectors, distance } = await space.points([...space.subjects.keys()], job);
  const likenessesOf = likenesses(vectors, space.metric);
  const greatest = new Float32Array(vectors.length).fill(-Infinity);
  const nearest = new Uint32Array(vectors.length);
  for (let first = 0; first < vectors.length; first += BATCH) {
    job.report('Comparing every text with every other', (first / vectors.length) ** 2);
    const batch = vectors.slice(first, first + BATCH);
    likenessesOf(batch, first + batch.length).forEach((likeness, index) => {
      for (let a = first + index, b = 0; b < a; b++) {
        if (likeness[b] > greatest[a]) greatest[a] = likeness[(nearest[a] = b)];
        if (likeness[b] <= greatest[b]) continue;
        greatest[b] = likeness[b];
        nearest[b] = a;
      }
    });
    await job.yieldOrCancel();
  }
  return Array.from(nearest, (index, text) => ({ index, distance: distance(text, index) }));
}

const TRIAL = { texts: 512, batches: 8 };
/** Fewer texts than this take a few seconds at most. */
const FEWEST_TO_TIME = 2000;

/** How long `nearestTexts` will take on this machine, by timing a few batches. */
export function secondsForNearest(texts: number, words: number, measure: Metric): number {
  if (texts < FEWEST_TO_TIME) return 0;
  const vectors = Array.from({ length: TRIAL.texts }, () => new Float32Array(paddedWidth(words)));
  const likenessesOf = likenesses(vectors, measure);
  const times = Array.from({ length: TRIAL.batches }, () => {
    const start = performance.now();
    likenessesOf(vectors.slice(0, BATCH), TRIAL.texts);
    return performance.now() - start;
  });
  // The first batches run before the code is optimised.
  const usual = times.sort((a, b) => a - b)[TRIAL.batches >> 2];
  return (usual / 1000 / (BATCH * TRIAL.texts)) * (texts ** 2 / 2);
}
